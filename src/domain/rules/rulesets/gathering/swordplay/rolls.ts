import type { Score } from '../../../dice/dice.js';
import { netSuccesses } from '../../../dice/storyteller-pool.js';
import type { Referee } from '../../../duelling/referee.js';
import type { Roll } from '../../../verdict.js';
import { DIFFICULTY } from '../tables.js';
import { itemAt, type Duellist } from './bout.js';

export const ROLLS = {
  'initiative:<slug>': 'G12: Wits + Alertness in d10s, made with whatever begins the round.',
  'attack:<slug>': 'G12: the dice given to an attack, at difficulty 6, or 8 at the neck.',
  'parry:<slug>': 'G12: the dice given to a parry, at difficulty 6, or 7 from the inside.',
  'block:<slug>': 'G12: the dice given to a block, at difficulty 6, or 5 after guarding.',
  'dodge:<slug>': 'G12: the dice given to a dodge, at difficulty 6.',
  'damage:<slug>': "G12: Strength + the blade's bonus in d10s, one fewer against a block.",
  'soak:<slug>': 'G12: Stamina in d10s.',
  'draw:<slug>': 'G4: the Sword rating in d10s, to draw stored points.',
  'collapse:<slug>': 'G6: 1d10, the hours dead with no temporary point.',
} as const;

type RollName<Key = keyof typeof ROLLS> = Key extends `${infer Name}:<slug>` ? Name : never;

/** One scoring function for each difficulty, built once because the odds roll so often. */
const SCORES: readonly Score[] = Array.from(
  { length: DIFFICULTY.hardest + 1 },
  (_, difficulty) => (faces) => netSuccesses(faces, difficulty),
);

/** Rolls a pool of d10s. The result is the successes less the 1s. */
export function rollDice(
  referee: Referee,
  name: RollName,
  { form }: Duellist,
  count: number,
  difficulty: number = DIFFICULTY.usual,
): Roll {
  return referee.roll(name, form.slug, { count, sides: 10 }, itemAt(SCORES, difficulty));
}

/** A botch counts as a failure. */
export function countSuccesses({ result }: Roll): number {
  return Math.max(0, result);
}
