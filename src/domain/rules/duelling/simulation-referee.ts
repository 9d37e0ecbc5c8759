import { sum } from 'es-toolkit/math';
import { Dice, MAX_DICE, type Score, type Throw } from '../dice/dice.js';
import type { Roll } from '../verdict.js';
import type { Referee } from './referee.js';

/** Rolls every die from one seeded stream and keeps no rolls or steps, for speed. */
export class SimulationReferee implements Referee {
  private readonly next: (sides: number) => number;

  constructor(seed: string) {
    this.next = new Dice({ seed, supplied: {}, fresh: [] }).stream('odds');
  }

  roll(_name: string, _slug: string, { count, sides, open }: Throw, score: Score = sum): Roll {
    const faces: number[] = [];
    for (let left = Math.min(count, MAX_DICE); left > 0; left--) {
      let face = this.next(sides);
      let total = face;
      while (open && face === sides) total += face = this.next(sides);
      faces.push(total);
    }
    return { faces, result: score(faces) };
  }

  step(): void {
    // Nobody reads a simulated duel.
  }

  ruling(): void {
    // Nobody reads a simulated duel.
  }
}
