import { Injectable } from '@nestjs/common';
import type { Scope } from '../../../core/auth/scope.js';
import { EventStore } from '../../../core/event-store/event-store.js';
import type { ScratchFile } from '../../../core/api/files/scratch-file.js';
import { LIMITS } from '../../../platform/limits.js';
import { Problem } from '../../../core/api/problems/problem.js';
import type {
  ImportQuery,
  ImportReport,
  SpreadsheetType,
} from '../../import-export/import-export.dto.js';
import { Importer } from '../../import-export/exporter.js';
import { readSpreadsheet } from '../reading/read-spreadsheet.js';
import { BatchImportService } from '../../import-export/batch/batch-import.service.js';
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

  constructor(
    private readonly eventStore: EventStore,
    private readonly batches: BatchImportService,
  ) {
    super();
  }

  async import(
    scope: Scope,
    file: ScratchFile,
    query: ImportQuery & { type: SpreadsheetType },
  ): Promise<ImportReport> {
    const plan = new SpreadsheetPlan(
      query.type,
      await readSpreadsheet(file, query),
      query.missing ?? 'create',
    );
    return this.eventStore.write(scope, async (tx) => {
      const settled = await this.batches.settle(tx, plan);
      const report = plan.report(settled.draft);
      const { skipped, problems } = report;
      if (skipped > 0 && query.onError !== 'skip') {
        const rows = skipped === 1 ? '1 row has' : `${skipped} rows have`;
        const detail = `${rows} errors, so nothing was stored. onError=skip stores the other rows.`;
        throw new Problem('import-refused', detail, { problems });
      }
      await this.batches.store(tx, settled);
      return report;
    });
  }
}
