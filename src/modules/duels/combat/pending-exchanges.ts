import type { SuppliedRolls } from '../../../domain/rules/dice/dice.js';
import { recorderFor, type Recorder } from '../../../domain/rules/duelling/referee.js';
import type { Fighter, Move, Swordplay } from '../../../domain/rules/duelling/swordplay.js';
import type { JsonObject } from '../../../domain/rules/sheets/merge-patch.js';
import type { ExchangeRecord } from '../duel.js';

/** What an exchange was, before its dice and steps are known. */
export type Heading = Pick<ExchangeRecord, 'kind'> & Partial<ExchangeRecord>;

const NO_HEADING = { characterId: null, move: null, targetId: null, details: {}, placeId: null };

/** Numbers the exchanges of one write, gives each its dice, and keeps what came of them. */
export class ExchangeBook {
  readonly made: ExchangeRecord[] = [];

  constructor(
    private readonly swordplay: Swordplay,
    private readonly seed: string,
    private readonly earlier: number,
  ) {}

  /** With those of earlier writes. */
  get count(): number {
    return this.earlier + this.made.length;
  }

  /** Stored duels depend on how an exchange's seed is made, so that must never change. */
  nextReferee(fighters: readonly Fighter[], supplied: SuppliedRolls): Recorder {
    const seed = `${this.seed}:${this.count + 1}`;
    return recorderFor(this.swordplay, fighters, { seed, supplied, fresh: Object.keys(supplied) });
  }

  /** Each of the `supplied` rolls that the referee did not make earns a warning. */
  note(
    heading: Heading & { round: number },
    { rolls, steps }: Recorder,
    supplied: SuppliedRolls,
  ): void {
    const unused = Object.keys(supplied).filter((name) => !rolls.has(name));
    this.made.push({
      number: this.count + 1,
      ...NO_HEADING,
      ...heading,
      rolls: Object.fromEntries(rolls),
      steps,
      warnings: unused.map((name) => `The roll ${name} was not needed.`),
    });
  }
}

export function headingOf({ character, move, target, details = {} }: Move): Heading {
  return {
    kind: 'move',
    characterId: character,
    move,
    targetId: target ?? null,
    details: details as JsonObject,
  };
}
