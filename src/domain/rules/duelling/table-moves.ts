import { z } from 'zod';
import type { Sheet } from '../character-state.js';
import { pointerTo, Refusal } from '../refusal.js';
import type { TableRules } from './table-rules.js';

/** The moves of every duel that the table fights. Both are the Storyteller's to record. */
export const COMMON_MOVES = {
  'next-round': 'The round ends, and the next begins.',
  behead: "Takes an opponent's head, which ends the duel.",
};

/** For a ruleset that keeps no wounds. */
export const PLAIN_RULES: TableRules<Sheet> = {
  rule: 'C6',
  moves: {},
  details: z.strictObject({}),
  conditionOf: () => ({ down: false, wounds: {}, stance: {} }),
};

/** The details that were given, all of which the move must read. */
export function detailsFor(move: string, takes: readonly string[], details: object): object {
  const given = Object.entries(details).filter(([, value]) => value !== undefined);
  const read = takes.length > 0 ? `only ${takes.join(', ')}` : 'no details';
  const flaws = given
    .filter(([field]) => !takes.includes(field))
    .map(([field]) => ({ pointer: pointerTo(field), detail: `The move ${move} takes ${read}.` }));
  if (flaws.length > 0) throw Refusal.ofFields('invalid-action', flaws);
  return Object.fromEntries(given);
}
