import type { Score, Throw } from '../dice/dice.js';
import type { Roll } from '../verdict.js';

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
