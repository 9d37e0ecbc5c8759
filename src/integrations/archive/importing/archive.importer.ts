import { Injectable } from '@nestjs/common';
import { QueryFailedError } from 'typeorm';
import type { ScratchFile } from '../../../core/api/files/scratch-file.js';
import type { Scope } from '../../../core/auth/scope.js';
import { EventReplayer } from '../../../core/event-store/event-replayer.js';
import { EventStore } from '../../../core/event-store/event-store.js';
import type { StoredEvent } from '../../../core/event-store/event.js';
import { auditPools } from '../../../core/timeline/pool-audit.repository.js';
import { RulesetRegistry } from '../../../core/timeline/ruleset-registry.js';
import type { Ruleset } from '../../../domain/rules/ruleset.js';
import { LIMITS } from '../../../platform/limits.js';
import type { ImportReport } from '../../import-export/import-export.dto.js';
import { Importer } from '../../import-export/importer.js';
import { ArchiveRepository } from '../archive.repository.js';
import { ArchiveEventValidator } from './archive-event-validator.js';
import { invalidLog } from './archive-problems.js';
import { assertIntact } from './assert-intact.js';
import { isResumable } from './is-resumable.js';
import { readArchiveItems } from './read-archive-items.js';

/** The SQLSTATE classes that mean bad data: cardinality, values, constraints and limits. */
const BAD_DATA = /^(21|22|23|54)/;

@Injectable()
export class ArchiveImporter extends Importer {
  readonly format = 'archive';
  readonly maxBytes = LIMITS.archiveBytes;
  readonly parameters = [];

  constructor(
    private readonly eventStore: EventStore,
    private readonly replayer: EventReplayer,
    private readonly rulesets: RulesetRegistry,
    private readonly repository: ArchiveRepository,
  ) {
    super();
  }

  // The file is read twice, so that a damaged file is refused before the campaign is locked.
  async import(scope: Scope, file: ScratchFile): Promise<ImportReport> {
    await assertIntact(file);
    try {
      return await this.eventStore.write(scope, async (tx) => {
        const validator = new ArchiveEventValidator(tx.campaign, this.rulesets);
        const created = await this.replayer.restore(tx, readEvents(file, validator));
        await this.assertConsistent(tx, validator.ruleset);
        return { created, updated: 0, unchanged: 0, skipped: 0, ignoredColumns: [], problems: [] };
      });
    } catch (error) {
      throw isBadData(error) ? invalidLog(`The database refuses it: ${error.message}.`) : error;
    }
  }

  private async assertConsistent(tx: Scope, ruleset: Ruleset): Promise<void> {
    const inconsistency = await this.repository.findInconsistency(tx);
    if (inconsistency) throw invalidLog(inconsistency);
    const [pool] = await auditPools(tx.db, tx.campaign.id, ruleset);
    if (pool)
      throw invalidLog(`A character's pool of ${pool.column} differs from their transfers.`);
    // Only open duels are checked, since an ended duel's bout is never used again.
    const duel = (await this.repository.listOpenDuels(tx)).find(
      (one) => !isResumable(one, ruleset),
    );
    if (duel) throw invalidLog(`The duel ${duel.id} has a bout that its ruleset cannot fight on.`);
  }
}

async function* readEvents(
  file: ScratchFile,
  validator: ArchiveEventValidator,
): AsyncGenerator<StoredEvent> {
  for await (const { member, value } of readArchiveItems(file)) {
    if (member === 'events') yield validator.validateNext(value);
  }
}

function isBadData(error: unknown): error is Error {
  return error instanceof QueryFailedError && 'code' in error && BAD_DATA.test(String(error.code));
}
