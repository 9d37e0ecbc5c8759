import type { Character, PalladiumScene } from '../definers.js';
import { formatRoll } from '../format-roll.js';

export interface RollContext {
  readonly scene: PalladiumScene;
  readonly actor: Character;
  readonly modifier: number;
  readonly difficulty?: number;
}

/** How a roll came out. `needed` is the most that a low roll may show, or the least for a high one. */
export interface Outcome {
  readonly success: boolean;
  readonly total: number;
  readonly needed: number | null;
}

export type Check = (context: RollContext) => Outcome;

/** A d100 or a d20 that must not exceed `figure`. */
export function rollUnder(
  { scene, actor, modifier, difficulty }: RollContext,
  what: string,
  sides: 20 | 100,
  figure: number,
): Outcome {
  const cause = 'This roll takes a modifier, and no difficulty.';
  scene.demand(difficulty === undefined, { rule: 'P12', field: 'difficulty' }, cause);
  // The top faces always fail: the host system stops a skill at 98%.
  const needed = Math.max(0, Math.min(figure + modifier, sides === 100 ? 98 : 19));
  const total = scene.roll('roll', { count: 1, sides }).result;
  const success = total <= needed;
  const against = sides === 100 ? `at ${needed}%` : `at ${needed} or less`;
  scene.ruling(
    'P12',
    `${actor.name} tries ${what} ${needed > 0 ? against : 'with no chance'}, rolls ${total} and ${verb(success)}.`,
  );
  return { success, total, needed };
}

/** A d20 that must reach `needs` with its bonus. */
export function rollOver(
  context: RollContext,
  what: string,
  bonus: number,
  needs: number,
): Outcome {
  const { scene, actor, modifier, difficulty: needed = needs } = context;
  const natural = scene.roll('roll', { count: 1, sides: 20 }).result;
  const total = natural + bonus + modifier;
  const success = total >= needed;
  const rolled = formatRoll(natural, total);
  scene.ruling(
    'P12',
    `${actor.name} needs ${needed} to ${what}, rolls ${rolled} and ${verb(success)}.`,
  );
  return { success, total, needed };
}

function verb(success: boolean): string {
  return success ? 'succeeds' : 'fails';
}
