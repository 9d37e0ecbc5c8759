import { hasSecrets } from '../../../domain/rules/for-players.js';
import type { Verdict } from '../../../domain/rules/verdict.js';
import type { NewEvent } from '../event.js';

/** The types of event that `isFinal` can be true for. Only `deed.recorded` needs its data. */
export const MAY_BE_FINAL = /^duel\.|^deed\.(recorded|amended|annotated)$/;

interface Recorded {
  readonly judged: { readonly verdict: Verdict; readonly parts: readonly unknown[] };
}

/**
 * True for an event that only a Storyteller may take back: a step in a duel, or a deed that rolled
 * dice, did something in secret, or involved a second character.
 */
export function isFinal({ type, data }: NewEvent): boolean {
  if (type !== 'deed.recorded') return MAY_BE_FINAL.test(type);
  const { verdict, parts } = (data as Recorded).judged;
  return parts.length > 1 || Object.keys(verdict.rolls).length > 0 || hasSecrets(verdict);
}
