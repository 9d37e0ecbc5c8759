import type { Score } from '../../../dice/dice.js';
import { netSuccesses } from '../../../dice/storyteller-pool.js';
import type { Referee } from '../../../duelling/referee.js';
import type { Roll } from '../../../verdict.js';
import { countSuccesses, describeTotal, DIFFICULTY } from '../dice.js';
import type { Fight, RollName } from './book.js';
import { itemAt, type Duellist } from './bout.js';
import type { PoolDetails } from './moves.js';

/** The purposes of the host system's rolls, for a swordplay's `rolls`. */
export function describeRolls(rule: string): Record<`${RollName}:<slug>`, string> {
  return {
    'initiative:<slug>': `${rule}: Wits + Alertness in d10s, made with whatever begins the round.`,
    'attack:<slug>': `${rule}: the dice given to an attack, at difficulty 6, or 8 at the neck.`,
    'parry:<slug>': `${rule}: the dice given to a parry, at difficulty 6, or 7 from the inside.`,
    'block:<slug>': `${rule}: the dice given to a block, at difficulty 6, or 5 after guarding.`,
    'dodge:<slug>': `${rule}: the dice given to a dodge, at difficulty 6.`,
    'damage:<slug>': `${rule}: Strength + the blade's bonus in d10s, one fewer against a block.`,
    'soak:<slug>': `${rule}: Stamina in d10s.`,
  };
}

/** One scoring function for each difficulty, built once because the odds roll so often. */
const SCORES: readonly Score[] = Array.from(
  { length: DIFFICULTY.hardest + 1 },
  (_, difficulty) => (faces) => netSuccesses(faces, difficulty),
);

/** Rolls a pool of d10s. The result is the successes less the 1s. */
export function rollDice(
  referee: Referee,
  name: string,
  { form }: Duellist,
  count: number,
  difficulty: number = DIFFICULTY.usual,
): Roll {
  return referee.roll(name, form.slug, { count, sides: 10 }, itemAt(SCORES, difficulty));
}

/**
 * Tells a roll, and gives its successes with those that were bought. The total shares the roll's step,
 * since with closed sheets a step that names nobody is read by the foe too.
 */
export function tellRoll<D extends Duellist, Details extends PoolDetails>(
  { book, referee }: Fight<D, Details>,
  roll: Roll,
  bought: number,
  describe: () => string,
): number {
  referee.step(book.rules.combat, () =>
    bought > 0 ? `${describe()} ${describeTotal(roll, bought)}` : describe(),
  );
  return countSuccesses(roll, bought);
}
