import { MAX_DICE, type Throw } from '../dice/dice.js';
import type { RecordingReferee } from './referees.js';
import type { Referee } from './referee.js';
import type { Fighter } from './swordplay.js';

/** A roll whose faces a fighter's player is to state. */
export interface WantedRoll extends Throw {
  /** The whole name, such as `attack:connor:2`. */
  readonly name: string;
  readonly character: string;
}

/** Discards a move that wants a roll. The move is played again once the roll is answered. */
export class RollWanted extends Error {
  constructor(readonly roll: WantedRoll) {
    super(`The roll ${roll.name} is wanted.`);
  }
}

/**
 * Plays a move, then throws `RollWanted` for the first roll by one of `rollers` that is not `answered`.
 * The move is played to its end first, so that one which the rules refuse never waits for a roll.
 */
export function playAsking(
  referee: RecordingReferee,
  rollers: readonly Pick<Fighter, 'id' | 'slug'>[],
  answered: readonly string[],
  play: (referee: Referee) => void,
): void {
  let wanted: WantedRoll | undefined;
  play({
    roll(purpose, slug, thrown, score) {
      const name = referee.nameNextRoll(purpose, slug);
      const character = rollers.find((one) => one.slug === slug)?.id;
      const { count, sides, open = false } = thrown;
      if (character && count > 0 && !answered.includes(name))
        wanted ??= { name, character, count: Math.min(count, MAX_DICE), sides, open };
      return referee.roll(purpose, slug, thrown, score);
    },
    step: (rule, text) => referee.step(rule, text),
    ruling: (rule, text) => referee.ruling(rule, text),
  });
  if (wanted) throw new RollWanted(wanted);
}
