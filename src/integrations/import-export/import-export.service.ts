import { Injectable } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import { Download } from '../../core/api/files/download.js';
import { ScratchFile } from '../../core/api/files/scratch-file.js';
import type { Upload } from '../../core/api/files/upload.js';
import { Problem } from '../../core/api/problems/problem.js';
import { inSnapshot } from '../../core/auth/campaign-scope.js';
import type { Scope } from '../../core/auth/scope.js';
import { withFileDigest } from '../../core/event-store/write.js';
import { seenAs } from '../../core/visibility/published-as.js';
import { findProviders } from '../../platform/find-providers.js';
import { LIMITS } from '../../platform/limits.js';
import { Exporter, Importer } from './file-formats.js';
import { SPREADSHEET_TYPES, type ExportQuery, type ImportQuery } from './import-export.dto.js';
import type { ImportReport } from './import-report.dto.js';
import { outlineFile } from './outline-file.js';
import type { FileOutline, OutlineQuery } from './outline.dto.js';

/** Hands a file to the importer or exporter of its format. */
@Injectable()
export class ImportExportService {
  constructor(private readonly discovery: DiscoveryService) {}

  async import(scope: Scope, upload: Upload, query: ImportQuery): Promise<ImportReport> {
    const importer = selectHandler(findProviders(this.discovery, Importer), query);
    assertParametersAccepted(importer, query);
    const file = await upload.receive(importer.maxBytes);
    try {
      const { encoding = upload.charset } = query;
      return await importer.import(withFileDigest(scope, file.digest), file, {
        ...query,
        encoding,
      });
    } finally {
      await file.close();
    }
  }

  async outline(upload: Upload, { encoding = upload.charset }: OutlineQuery): Promise<FileOutline> {
    return outlineFile(await upload.read(LIMITS.importBytes), encoding);
  }

  async export(scope: Scope, query: ExportQuery): Promise<Download> {
    const exporter = selectHandler(findProviders(this.discovery, Exporter), query);
    const { defaultAudience } = exporter;
    const audience = defaultAudience && !scope.as ? seenAs(scope, defaultAudience) : scope;
    const file = await ScratchFile.filledBy((into) =>
      inSnapshot(audience, (snapshot) => exporter.export(snapshot, into, query)),
    );
    const name = [scope.campaign.slug, query.type].filter(Boolean).join('-');
    return new Download(file, exporter.mediaType, `${name}.${exporter.extension}`);
  }
}

function selectHandler<Handler extends { format: string }>(
  handlers: readonly Handler[],
  { type, format = type ? 'spreadsheet' : 'archive' }: ImportQuery | ExportQuery,
): Handler {
  if ((format === 'spreadsheet') !== (type !== undefined)) {
    const detail = `A spreadsheet, and nothing else, needs one of ${SPREADSHEET_TYPES.join(', ')}.`;
    throw Problem.ofField('invalid-request', '/type', detail);
  }
  const handler = handlers.find((one) => one.format === format);
  if (!handler) throw new Error(`Nothing handles the format ${format}.`);
  return handler;
}

function assertParametersAccepted({ format, parameters }: Importer, query: ImportQuery): void {
  const unexpected = Object.keys(query).find((name) => ![...parameters, 'format'].includes(name));
  if (unexpected === undefined) return;
  const hint = query.format ? '' : ' For a spreadsheet, give its type.';
  const detail = `An import of the format ${format} takes no ${unexpected}.${hint}`;
  throw Problem.ofField('invalid-request', `/${unexpected}`, detail);
}
