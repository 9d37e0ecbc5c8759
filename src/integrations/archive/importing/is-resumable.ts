import sql from 'sql-template-tag';
import type { DuelRecord } from '../../../modules/duels/duel.entity.js';
import type { Db } from '../../../platform/database/db.js';
import { assertStorable } from '../../../core/api/fields/storable.js';
import { swordplayOf } from '../../../domain/rules/duelling/fight.js';
import { rehearse } from '../../../domain/rules/duelling/rehearsal.js';
import type { Ruleset } from '../../../domain/rules/ruleset.js';
import { sameJson } from '../../../domain/rules/sheets/copy.js';
import { findSheetIssues } from './archive-event-validator.js';
import { invalidLog } from './archive-problems.js';

/** Refuses an open duel that could not be fought on. An ended one's bout is never used again. */
export async function assertResumable(db: Db, campaign: string, ruleset: Ruleset): Promise<void> {
  const duels = await db.rows<DuelRecord>(
    sql`SELECT * FROM duels WHERE campaign_id = ${campaign} AND outcome IS NULL`,
  );
  const broken = duels.find((duel) => !isResumable(duel, ruleset));
  if (broken)
    throw invalidLog(`The duel ${broken.id} has a bout that its ruleset cannot fight on.`);
}

// Only its swordplay knows a bout's fields, so it is tried out, and any failure is the bout's.
function isResumable({ fighters, standing }: DuelRecord, ruleset: Ruleset): boolean {
  const { bout, awaiting } = standing;
  const swordplay = swordplayOf(ruleset);
  try {
    if (awaiting.length === 0 || !sameJson(swordplay.awaiting(bout), awaiting)) return false;
    if (!awaiting.every(({ character }) => fighters.some(({ id }) => id === character)))
      return false;
    return rehearse(swordplay, bout).every((after) => {
      assertStorable(after);
      return fighters.every((fighter) => {
        assertStorable(swordplay.conditionOf(after, fighter.id));
        return findSheetIssues(ruleset, swordplay.sheetAfter(after, fighter)).length === 0;
      });
    });
  } catch {
    return false;
  }
}
