import { sum } from 'es-toolkit/math';
import { Dice, type DiceSource, type Score, type Throw } from '../dice/dice.js';
import type { Roll, Step } from '../verdict.js';
import type { Referee } from './referee.js';
import type { Fighter, Swordplay } from './swordplay.js';

/** Keeps the dice and steps of one exchange. */
export class RecordingReferee implements Referee {
  readonly rolls = new Map<string, Roll>();
  readonly steps: Step[] = [];

  constructor(private readonly dice: Dice) {}

  roll(name: string, slug: string, thrown: Throw, score: Score = sum): Roll {
    const first = `${name}:${slug}`;
    let free = first;
    for (let count = 2; this.rolls.has(free); count++) free = `${first}:${count}`;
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
