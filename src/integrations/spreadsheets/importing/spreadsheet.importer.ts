import { Injectable } from '@nestjs/common';
import type { ScratchFile } from '../../../core/api/files/scratch-file.js';
import type { Scope } from '../../../core/auth/scope.js';
import { LIMITS } from '../../../platform/limits.js';
import { BatchImportService } from '../../import-export/batch/batch-import.service.js';
import type {
  ImportQuery,
  ImportReport,
  SpreadsheetType,
} from '../../import-export/import-export.dto.js';
import { Importer } from '../../import-export/importer.js';
import { readSpreadsheet } from '../reading/read-spreadsheet.js';
import { SpreadsheetPlan } from './spreadsheet-plan.js';

@Injectable()
export class SpreadsheetImporter extends Importer {
  readonly format = 'spreadsheet';
  readonly maxBytes = LIMITS.importBytes;
  readonly parameters = [
    'type',
    'map',
    'encoding',
    'sheet',
    'dateOrder',
    'missing',
    'onError',
  ] as const;

  constructor(private readonly batches: BatchImportService) {
    super();
  }

  async import(
    scope: Scope,
    file: ScratchFile,
    query: ImportQuery & { type: SpreadsheetType },
  ): Promise<ImportReport> {
    const table = await readSpreadsheet(file, query);
    const plan = new SpreadsheetPlan(query.type, table, query.missing ?? 'create');
    return this.batches.import(scope, plan, query);
  }
}
