import { Injectable } from '@nestjs/common';
import type { ScratchFile } from '../../core/api/files/scratch-file.js';
import type { Scope } from '../../core/auth/scope.js';
import { LIMITS } from '../../platform/limits.js';
import { BatchImportService } from '../import-export/batch/batch-import.service.js';
import type { ImportQuery, ImportReport } from '../import-export/import-export.dto.js';
import { Importer } from '../import-export/importer.js';
import { KankaPlan } from './kanka-plan.js';
import { readKankaExport } from './reading/read-kanka-export.js';

@Injectable()
export class KankaImporter extends Importer {
  readonly format = 'kanka';
  readonly maxBytes = LIMITS.importBytes;
  readonly parameters = ['onError'] as const;

  constructor(private readonly batches: BatchImportService) {
    super();
  }

  async import(scope: Scope, file: ScratchFile, query: ImportQuery): Promise<ImportReport> {
    const plan = new KankaPlan(await readKankaExport(await file.bytes()));
    return this.batches.import(scope, plan, query);
  }
}
