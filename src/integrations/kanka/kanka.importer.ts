import { Injectable } from '@nestjs/common';
import { ScratchFile } from '../../core/api/files/scratch-file.js';
import type { Scope } from '../../core/auth/scope.js';
import { PortraitsService } from '../../modules/portraits/portraits.service.js';
import { LIMITS } from '../../platform/limits.js';
import { BatchImportService } from '../import-export/batch/batch-import.service.js';
import { Importer } from '../import-export/file-formats.js';
import type { ImportQuery } from '../import-export/import-export.dto.js';
import type { ImportReport } from '../import-export/import-report.dto.js';
import { KankaHistory } from './items/kanka-history.js';
import { KankaHistoryRepository } from './kanka-history.repository.js';
import { KankaPlan } from './kanka-plan.js';
import { KankaPortraits } from './kanka-portraits.js';
import { readKankaExport } from './reading/read-kanka-export.js';

@Injectable()
export class KankaImporter extends Importer {
  readonly format = 'kanka';
  readonly maxBytes = LIMITS.importBytes;
  readonly parameters = ['onError', 'visibility', 'blanks', 'overwrite', 'missing'] as const;

  constructor(
    private readonly batches: BatchImportService,
    private readonly history: KankaHistoryRepository,
    private readonly portraits: PortraitsService,
  ) {
    super();
  }

  async import(scope: Scope, file: ScratchFile, query: ImportQuery): Promise<ImportReport> {
    const contents = await readKankaExport(await file.bytes());
    const scratch = await ScratchFile.filledBy(() => Promise.resolve());
    try {
      const portraits = new KankaPortraits(scratch, this.portraits);
      await portraits.prepare(contents.images.values());
      const history = new KankaHistory(
        query.missing === 'create' ? [] : await this.history.list(scope),
      );
      const plan = new KankaPlan(contents, portraits, history, query, scope.campaign.secretFields);
      return await this.batches.import(scope, plan, query);
    } finally {
      await scratch.close();
    }
  }
}
