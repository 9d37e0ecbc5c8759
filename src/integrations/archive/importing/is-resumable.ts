import { assertStorable } from '../../../core/api/fields/storable.js';
import { sameJson } from '../../../domain/json/clone-json.js';
import { swordplayOf, simulateEachMove } from '../../../domain/rules/duelling/play-out.js';
import type { Ruleset } from '../../../domain/rules/ruleset.js';
import type { DuelRecord } from '../../../modules/duels/duel.entity.js';
import { findSheetIssues } from './archive-event-validator.js';

/**
 * Checks that a restored open duel can continue. Only the ruleset knows a bout's fields, so the
 * next moves are tried out, and any error counts as a fault in the bout.
 */
export function isResumable({ fighters, standing }: DuelRecord, ruleset: Ruleset): boolean {
  const { bout, awaiting } = standing;
  const swordplay = swordplayOf(ruleset);
  try {
    if (awaiting.length === 0 || !sameJson(swordplay.awaiting(bout), awaiting)) return false;
    if (!awaiting.every(({ character }) => fighters.some(({ id }) => id === character)))
      return false;
    return simulateEachMove(swordplay, bout).every((after) => {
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
