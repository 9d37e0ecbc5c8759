import { sum } from 'es-toolkit/math';
import { Dice, type DiceSource, type Score, type Throw } from '../dice/dice.js';
import type { Roll, Step } from '../verdict.js';

/** Rolls a fight's dice and notes its steps. Text is passed lazily, since the odds read none. */
export interface Referee {
  /**
   * The roll is named `<name>:<slug>`, with `:2` and so on added if it recurs in one exchange. The
   * result is the sum of the faces, unless `score` is given.
   */
  roll(name: string, slug: string, thrown: Throw, score?: Score): Roll;
  step(rule: string, text: () => string): void;
  ruling(rule: string, text: () => string): void;
}

/** Keeps the dice and steps of one exchange. */
export class Recorder implements Referee {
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

/** The referee of one exchange. It refuses a supplied roll that this swordplay never makes. */
export function recorderFor(
  { rolls }: { readonly rolls: Readonly<Record<string, string>> },
  fighters: readonly { readonly slug: string }[],
  source: DiceSource,
): Recorder {
  const names = Object.keys(rolls).flatMap((name) => [name, `${name}:<n>`]);
  const slugs = fighters.map(({ slug }) => slug);
  return new Recorder(new Dice(source, names, slugs));
}
