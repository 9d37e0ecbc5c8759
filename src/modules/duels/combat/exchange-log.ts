import type { DiceSource, SuppliedRolls } from '../../../domain/rules/dice/dice.js';
import {
  createRecordingReferee,
  type RecordingReferee,
} from '../../../domain/rules/duelling/referees.js';
import type { Fighter, Swordplay } from '../../../domain/rules/duelling/swordplay.js';
import type { ExchangeRecord } from '../duel.events.js';

/** An exchange before it has a number, rolls and steps. */
export type ExchangeDraft = Pick<ExchangeRecord, 'kind' | 'round'> & Partial<ExchangeRecord>;

const DEFAULTS = { characterId: null, move: null, targetId: null, details: {}, placeId: null };

/** Numbers the exchanges of one write, and gives each its dice. */
export class ExchangeLog {
  readonly added: ExchangeRecord[] = [];

  /** `dice` has the duel's seed, and the table's faces, which are for the write's first exchange. */
  constructor(
    private readonly swordplay: Swordplay,
    private readonly earlier: number,
    private readonly dice: DiceSource,
  ) {}

  get count(): number {
    return this.earlier + this.added.length;
  }

  get nextDice(): DiceSource {
    // The format of the seed must never change, since stored duels depend on it.
    const seed = `${this.dice.seed}:${this.count + 1}`;
    return this.added.length === 0 ? { ...this.dice, seed } : { seed, supplied: {}, fresh: [] };
  }

  add(
    draft: ExchangeDraft,
    fighters: readonly Fighter[],
    play: (referee: RecordingReferee) => void,
  ): void {
    const number = this.count + 1;
    const dice = this.nextDice;
    const referee = createRecordingReferee(this.swordplay, fighters, dice);
    play(referee);
    const { rolls, steps } = referee;
    const warnings = toWarnings(Object.keys(dice.supplied).filter((name) => !rolls.has(name)));
    const explanation = { rolls: Object.fromEntries(rolls), steps, warnings };
    this.added.push({ number, ...DEFAULTS, ...draft, ...explanation });
  }

  /** The new exchanges, the first of which also warns that `unused` were not needed. */
  withUnusedRolls(unused: SuppliedRolls): ExchangeRecord[] {
    const more = toWarnings(Object.keys(unused));
    return this.added.map((exchange, index) =>
      index === 0 ? { ...exchange, warnings: [...exchange.warnings, ...more] } : exchange,
    );
  }
}

function toWarnings(unusedRolls: readonly string[]): string[] {
  return unusedRolls.map((name) => `The roll ${name} was not needed.`);
}
