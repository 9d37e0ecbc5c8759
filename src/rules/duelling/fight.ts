import { Dice, type DiceSource } from '../dice/dice.js';
import { Recorder } from './referee.js';
import type { Fighter, Swordplay } from './swordplay.js';

/** A duel that has not ended after this many rounds stops with no head taken. */
export const MAX_ROUNDS = 100;

/** The referee of one exchange. It refuses a supplied roll that this swordplay never makes. */
export function recorderFor(
  { rolls }: Pick<Swordplay, 'rolls'>,
  fighters: readonly Pick<Fighter, 'slug'>[],
  source: DiceSource,
): Recorder {
  const names = Object.keys(rolls).flatMap((name) => [name, `${name}:<n>`]);
  const slugs = fighters.map(({ slug }) => slug);
  return new Recorder(new Dice(source, names, slugs));
}
