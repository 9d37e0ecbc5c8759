import { judge, type CastMember } from '../../rules/judge.js';
import { Refusal } from '../../rules/refusal.js';
import type { Verdict } from '../../rules/verdict.js';
import type { PlacedDeed } from '../deed.js';
import type { Rules } from './judge-deed.js';

/**
 * Judges a deed with its own dice, from the facts and people as one viewer knows them. Gives
 * undefined if the rules refuse that version of the deed.
 */
export function rejudgeForViewer(
  rules: Rules,
  { facts, point, seed, rolls }: Pick<PlacedDeed, 'facts' | 'point' | 'seed' | 'rolls'>,
  cast: readonly CastMember[],
): Verdict | undefined {
  const dice = { seed, supplied: rolls, fresh: [] };
  try {
    return judge({ ...rules, facts, point, cast, dice, again: true }).verdict;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
