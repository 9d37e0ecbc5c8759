import { MAX_DICE, Dice, total, type Throw } from '../dice/dice.js';
import type { Roll } from '../verdict.js';
import type { Referee, Score } from './referee.js';

/** Rolls every die from one seeded stream, and notes nothing. */
export class SilentReferee implements Referee {
  private readonly next: (sides: number) => number;

  constructor(seed: string) {
    this.next = new Dice({ seed, supplied: {}, fresh: [] }).stream('odds');
  }

  roll(_name: string, _slug: string, { count, sides, open }: Throw, score: Score = total): Roll {
    const faces: number[] = [];
    for (let left = Math.min(count, MAX_DICE); left > 0; left--) {
      let face = this.next(sides);
      let sum = face;
      while (open && face === sides) sum += face = this.next(sides);
      faces.push(sum);
    }
    return { faces, result: score(faces) };
  }

  step(): void {
    // Nobody reads a simulated duel.
  }

  ruling(): void {
    // As for a step.
  }
}
