import { Injectable } from '@nestjs/common';
import { QueryFailedError } from 'typeorm';
import type { ScratchFile } from '../../../core/api/files/scratch-file.js';
import type { Scope } from '../../../core/auth/scope.js';
import { EventReplayer } from '../../../core/event-store/event-replayer.js';
import { EventStore } from '../../../core/event-store/event-store.js';
import { auditPools } from '../../../core/timeline/pool-audit.repository.js';
import { RulesetRegistry } from '../../../core/timeline/ruleset-registry.js';
import type { Ruleset } from '../../../domain/rules/ruleset.js';
import { LIMITS } from '../../../platform/limits.js';
import { Importer } from '../../import-export/file-formats.js';
import type { ImportReport } from '../../import-export/import-report.dto.js';
import { ArchiveChecksum, FORMAT, MEMBERS } from '../archive-format.js';
import { ArchiveRepository } from '../archive.repository.js';
import { ArchiveEventValidator, isResumable } from './archive-event-validator.js';
import { invalidArchive, invalidLog, notAnArchive, tooNew } from './archive-problems.js';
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
        const created = await this.replayer.restore(tx, validator.readEvents(file));
        await this.assertConsistent(tx, validator.ruleset);
        const counts = { created, updated: 0, unchanged: 0, skipped: 0 };
        const values = { keptValues: 0, changedValues: 0, changes: [] };
        const names = { newNameCount: 0, newNames: [] };
        return { ...counts, ...values, ...names, ignoredColumns: [], problems: [], warnings: [] };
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
    const duels = await this.repository.listOpenDuels(tx);
    const duel = duels.find((one) => !isResumable(one, ruleset));
    if (duel) throw invalidLog(`The duel ${duel.id} has a bout that its ruleset cannot fight on.`);
  }
}

/** Refuses any file but a complete, unaltered archive that was exported by a Storyteller. */
async function assertIntact(file: ScratchFile): Promise<void> {
  const checksum = new ArchiveChecksum();
  const stated: { format?: unknown; checksum?: unknown } = {};
  let hasLog = false;
  let hasUnknownMembers = false;
  for await (const { member, value } of readArchiveItems(file)) {
    if (member === 'format' && typeof value === 'number' && value > FORMAT) {
      throw tooNew(`The archive has format ${value}`);
    }
    if (member === 'format' || member === 'checksum') stated[member] = value;
    // An unknown member is not refused yet: a later `format` may show that the archive is newer.
    if (!MEMBERS.includes(member)) hasUnknownMembers = true;
    else if (member !== 'checksum') checksum.add(member, value);
    hasLog ||= member === 'events';
  }
  if (stated.format !== FORMAT) throw notAnArchive();
  if (hasUnknownMembers || stated.checksum !== checksum.value) {
    throw invalidArchive('The archive was altered after its export: its checksum does not fit.');
  }
  if (!hasLog) {
    throw invalidArchive("The archive has no log to restore. Export it with a Storyteller's key.");
  }
}

function isBadData(error: unknown): error is Error {
  return error instanceof QueryFailedError && 'code' in error && BAD_DATA.test(String(error.code));
}
