import { Controller, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Download } from '../../core/api/files/download.js';
import { Uploaded, type Upload } from '../../core/api/files/upload.js';
import { Route } from '../../core/api/operations/route.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { ExportQuery, ImportQuery } from './import-export.dto.js';
import { ImportReport } from './import-report.dto.js';
import { ImportExportService } from './import-export.service.js';
import { FileOutline, OutlineQuery } from './outline.dto.js';

const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
const FILE_TYPES = [
  'text/csv',
  'text/tab-separated-values',
  XLSX,
  'application/zip',
  'application/octet-stream',
];

@Controller('v1/campaigns/:campaign')
@ApiTags('Exchange')
export class ImportExportController {
  constructor(private readonly files: ImportExportService) {}

  @Route('POST', 'import', "Import a spreadsheet, an archive or Kanka's export", {
    description: 'The file is the body, under any Content-Type.',
    allow: 'storyteller',
    dryRun: true,
    accepts: FILE_TYPES,
    createsNothing: true,
    reply: ImportReport,
    problems: ['import-refused', 'invalid-archive', 'campaign-not-empty'],
  })
  importFile(
    @CurrentScope() scope: Scope,
    @Uploaded() upload: Upload,
    @Query() query: ImportQuery,
  ): Promise<ImportReport> {
    return this.files.import(scope, upload, query);
  }

  @Route('POST', 'import/outline', "Read a file's format, sheets and headers, to plan its import", {
    description: 'The file is the body. Of an archive, the start is enough.',
    allow: 'storyteller',
    accepts: FILE_TYPES,
    storesNothing: true,
    reply: FileOutline,
    problems: ['import-refused'],
  })
  outlineFile(@Uploaded() upload: Upload, @Query() query: OutlineQuery): Promise<FileOutline> {
    return this.files.outline(upload, query);
  }

  @Route('GET', 'export', 'Export a spreadsheet, the archive or a wiki', {
    description:
      'Without `as`, a MediaWiki dump holds what the public sees, and any other file what the key sees.',
    allow: 'readers',
    produces: ['text/csv', 'application/json', 'application/xml', 'application/zip'],
  })
  exportFile(@CurrentScope() scope: Scope, @Query() query: ExportQuery): Promise<Download> {
    return this.files.export(scope, query);
  }
}
