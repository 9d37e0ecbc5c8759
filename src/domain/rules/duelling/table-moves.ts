import { z } from 'zod';
import type { Sheet } from '../character-state.js';
import { assertNoStorytellerField } from '../common/action.js';
import type { Options } from '../options.js';
import { pointerTo, Refusal } from '../refusal.js';
import type { Action, TableRules, TableScene } from '../ruleset.js';

/** The moves of every duel that the table fights. Only the Storyteller may record them. */
export const COMMON_MOVES = {
  'next-round': 'The round ends, and the next begins.',
  behead: "Takes an opponent's head, which ends the duel.",
};

/** For a ruleset that tracks no wounds. */
export const DEFAULT_TABLE_RULES: TableRules<Sheet> = {
  rule: 'C6',
  moves: {},
  details: z.strictObject({}),
  conditionOf: () => ({ down: false, wounds: {}, stance: {} }),
};

/** Returns the details that were given, and refuses any that the move does not take. */
export function parseDetails(move: string, takes: readonly string[], details: object): object {
  const given = Object.entries(details).filter(([, value]) => value !== undefined);
  const taken = takes.length > 0 ? `only ${takes.join(', ')}` : 'no details';
  const flaws = given
    .filter(([field]) => !takes.includes(field))
    .map(([field]) => ({ pointer: pointerTo(field), detail: `The move ${move} takes ${taken}.` }));
  if (flaws.length > 0) throw Refusal.ofFields('invalid-action', flaws);
  return Object.fromEntries(given);
}

/** Makes the scene's fighter perform one of the ruleset's ordinary actions. */
export function act<S extends Sheet, O extends Options>(
  scene: TableScene<S, O>,
  action: Action<S, O>,
  input: object,
): void {
  assertNoStorytellerField(action, scene.playerDetails ?? {});
  const parsed = action.input.safeParse(input);
  if (!parsed.success) {
    const flaws = parsed.error.issues.map(({ path, message }) => ({
      pointer: pointerTo(...path),
      detail: message,
    }));
    throw Refusal.ofFields('invalid-action', flaws, action.rule);
  }
  action.perform(scene, scene.actor, parsed.data, {});
}
