import { Injectable } from '@nestjs/common';
import { QueryFailedError } from 'typeorm';
import type { ScratchFile } from '../../../core/api/files/scratch-file.js';
import type { Scope } from '../../../core/auth/scope.js';
import { EventLogRestorer } from '../../../core/event-store/event-log-restorer.js';
import { EventStore } from '../../../core/event-store/event-store.js';
import type { StoredEvent } from '../../../core/event-store/event.js';
import { RulesetRegistry } from '../../../core/timeline/ruleset-registry.js';
import { LIMITS } from '../../../platform/limits.js';
import type { ImportReport } from '../../import-export/import-export.dto.js';
import { Importer } from '../../import-export/importer.js';
import { ArchiveEventValidator } from './archive-event-validator.js';
import { invalidLog } from './archive-problems.js';
import { assertIntact } from './assert-intact.js';
import { assertCoherent } from './consistency.repository.js';
import { assertResumable } from './is-resumable.js';
import { readArchiveItems } from './read-archive-items.js';

/** The classes of SQLSTATE that blame the data: cardinality, values, constraints and limits. */
const BAD_DATA = /^(21|22|23|54)/;

@Injectable()
export class ArchiveImporter extends Importer {
  readonly format = 'archive';
  readonly maxBytes = LIMITS.archiveBytes;
  readonly parameters = [];

  constructor(
    private readonly eventStore: EventStore,
    private readonly restorer: EventLogRestorer,
    private readonly rulesets: RulesetRegistry,
  ) {
    super();
  }

  // The file is read twice, so that a damaged one is told apart before anything is locked.
  async import(scope: Scope, file: ScratchFile): Promise<ImportReport> {
    await assertIntact(file);
    try {
      return await this.eventStore.write(scope, async (tx) => {
        const checker = new ArchiveEventValidator(tx.campaign, this.rulesets);
        const created = await this.restorer.restore(tx, readEvents(file, checker));
        await assertCoherent(tx.db, tx.campaign.id, checker.ruleset);
        await assertResumable(tx.db, tx.campaign.id, checker.ruleset);
        return { created, updated: 0, unchanged: 0, skipped: 0, ignoredColumns: [], problems: [] };
      });
    } catch (error) {
      throw isBadData(error) ? invalidLog(`The database refuses it: ${error.message}.`) : error;
    }
  }
}

async function* readEvents(
  file: ScratchFile,
  checker: ArchiveEventValidator,
): AsyncGenerator<StoredEvent> {
  for await (const { member, value } of readArchiveItems(file)) {
    if (member === 'events') yield checker.validateNext(value);
  }
}

function isBadData(error: unknown): error is Error {
  return error instanceof QueryFailedError && 'code' in error && BAD_DATA.test(String(error.code));
}
