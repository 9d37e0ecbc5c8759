import { MAX_DICE, type Score, type Throw } from '../dice/dice.js';
import type { Roll } from '../verdict.js';
import type { RecordingReferee } from './referees.js';
import type { Referee } from './referee.js';
import type { Fighter } from './swordplay.js';

/** A roll whose faces a fighter's player is to state. */
export interface WantedRoll extends Throw {
  /** The whole name, such as `attack:connor:2`. */
  readonly name: string;
  readonly character: string;
}

/** Stops a move at a roll that is wanted. The move is played again once the roll is answered. */
export class RollWanted extends Error {
  constructor(readonly roll: WantedRoll) {
    super(`The roll ${roll.name} is wanted.`);
  }
}

/** Passes everything on, but stops at the first roll by one of `rollers` that is not `answered`. */
export class AskingReferee implements Referee {
  constructor(
    private readonly referee: RecordingReferee,
    private readonly rollers: readonly Pick<Fighter, 'id' | 'slug'>[],
    private readonly answered: readonly string[],
  ) {}

  roll(purpose: string, slug: string, thrown: Throw, score?: Score): Roll {
    const name = this.referee.nameNextRoll(purpose, slug);
    const character = this.rollers.find((one) => one.slug === slug)?.id;
    if (character && thrown.count > 0 && !this.answered.includes(name)) {
      const { count, sides, open = false } = thrown;
      throw new RollWanted({ name, character, count: Math.min(count, MAX_DICE), sides, open });
    }
    return this.referee.roll(purpose, slug, thrown, score);
  }

  step(rule: string, text: () => string): void {
    this.referee.step(rule, text);
  }

  ruling(rule: string, text: () => string): void {
    this.referee.ruling(rule, text);
  }
}
