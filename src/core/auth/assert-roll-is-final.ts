import { Problem } from '../api/problems/problem.js';
import type { Scope } from './scope.js';

/**
 * Call before rolling dice for the writer. A player could otherwise make a later operation fail
 * unless the roll went well, and so read a duel's next dice, or roll until they like the result.
 */
export function assertRollIsFinal({ viewer, write }: Scope): void {
  if (!write.hasLaterOperations || viewer.may('decideOutcomes')) return;
  const detail = "A player's action or move in a duel must be the last operation of its batch.";
  throw new Problem('forbidden', detail);
}
