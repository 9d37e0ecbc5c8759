import { sum } from 'es-toolkit/math';
import { Dice, MAX_DICE, type DiceSource, type Score, type Throw } from '../dice/dice.js';
import type { Roll, Step } from '../verdict.js';
import type { Referee } from './referee.js';
import type { Fighter, Swordplay } from './swordplay.js';

/** Keeps the dice and steps of one exchange. */
export class RecordingReferee implements Referee {
  readonly rolls = new Map<string, Roll>();
  readonly steps: Step[] = [];

  constructor(private readonly dice: Dice) {}

  nameNextRoll(name: string, slug: string): string {
    const first = `${name}:${slug}`;
    let free = first;
    for (let count = 2; this.rolls.has(free); count++) free = `${first}:${count}`;
    return free;
  }

  roll(name: string, slug: string, thrown: Throw, score: Score = sum): Roll {
    const free = this.nameNextRoll(name, slug);
    const faces = this.dice.roll(free, thrown);
    const roll = { faces, result: score(faces) };
    this.rolls.set(free, roll);
    return roll;
  }

  step(rule: string, text: () => string): void {
    this.steps.push({ rule, text: text(), ruling: false });
  }

  ruling(rule: string, text: () => string): void {
    this.steps.push({ rule, text: text(), ruling: true });
  }
}

/** The referee of one exchange. Refuses a supplied roll that the swordplay never makes. */
export function createRecordingReferee(
  { rolls }: Pick<Swordplay, 'rolls'>,
  fighters: readonly Pick<Fighter, 'slug'>[],
  source: DiceSource,
): RecordingReferee {
  const names = Object.keys(rolls).flatMap((name) => [name, `${name}:<n>`]);
  const slugs = fighters.map(({ slug }) => slug);
  return new RecordingReferee(new Dice(source, names, slugs));
}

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

/** For asking about a bout, which must leave no rolls or steps. */
export const SILENT_REFEREE: Referee = new SimulationReferee('');
