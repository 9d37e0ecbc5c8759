import { Injectable } from '@nestjs/common';
import type { Scope } from '../../core/auth/scope.js';
import { EventStore } from '../../core/event-store/event-store.js';
import type { ScratchFile } from '../../core/api/files/scratch-file.js';
import { LIMITS } from '../../platform/limits.js';
import { Problem } from '../../core/api/problems/problem.js';
import { BatchImportService } from '../import-export/batch/batch-import.service.js';
import type { ImportQuery, ImportReport } from '../import-export/import-export.dto.js';
import { Importer } from '../import-export/exporter.js';
import { KankaPlan } from './kanka-plan.js';
import { readKankaExport } from './reading/read-kanka-export.js';

@Injectable()
export class KankaImporter extends Importer {
  readonly format = 'kanka';
  readonly maxBytes = LIMITS.importBytes;
  readonly parameters = ['onError'] as const;

  constructor(
    private readonly eventStore: EventStore,
    private readonly batches: BatchImportService,
  ) {
    super();
  }

  async import(scope: Scope, file: ScratchFile, query: ImportQuery): Promise<ImportReport> {
    const plan = new KankaPlan(await readKankaExport(await file.bytes()));
    return this.eventStore.write(scope, async (tx) => {
      const settled = await this.batches.settle(tx, plan);
      const report = plan.report(settled.draft);
      const { skipped, problems } = report;
      if (skipped > 0 && query.onError !== 'skip') {
        const items = skipped === 1 ? '1 item has' : `${skipped} items have`;
        const detail = `${items} errors, so nothing was stored. onError=skip stores the rest.`;
        throw new Problem('import-refused', detail, { problems });
      }
      await this.batches.store(tx, settled);
      return report;
    });
  }
}
