import type { StoryDate } from '../../domain/dates/story-date.js';
import type { Visibility } from '../../domain/visibility.js';
import type {
  Awaited,
  Bout,
  Concealed,
  Condition,
  Fighter,
} from '../../domain/rules/duelling/swordplay.js';
import type { JsonObject } from '../../domain/rules/sheets/merge-patch.js';
import type { Breach, Roll, Step } from '../../domain/rules/verdict.js';

export const OUTCOMES = ['beheaded', 'broken-off', 'stalemate', 'abandoned'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const EXCHANGE_KINDS = ['opening', 'move', 'join', 'move-to', 'break-off'] as const;
export type ExchangeKind = (typeof EXCHANGE_KINDS)[number];

/** One thing that happened in a duel, as the log holds it. It is never judged again. */
export interface ExchangeRecord {
  /** From 1, which is the opening. */
  readonly number: number;
  readonly round: number;
  readonly kind: ExchangeKind;
  readonly characterId: string | null;
  readonly move: string | null;
  /** Whom a move is aimed at, or whose side a newcomer takes. */
  readonly targetId: string | null;
  readonly details: JsonObject;
  /** Where the duel opens, or moves to. */
  readonly placeId: string | null;
  readonly rolls: Readonly<Record<string, Roll>>;
  readonly steps: readonly Step[];
  readonly warnings: readonly string[];
}

/** A duel between two exchanges, with what the rules say of its bout, so that reading runs none. */
export interface Standing {
  /** How many there have been. */
  readonly exchanges: number;
  readonly bout: Bout;
  readonly awaiting: readonly Awaited[];
  readonly concealed: readonly Concealed[];
  /** By the fighter's id. */
  readonly conditions: Readonly<Record<string, Condition>>;
  readonly placeId: string | null;
  readonly holyGround: boolean;
  readonly breaches: readonly Breach[];
  readonly override: boolean;
}

/** What is settled when a duel opens. */
export interface Opening {
  readonly id: string;
  readonly entry: number;
  readonly date: StoryDate;
  readonly seed: string;
  readonly visibility: Visibility;
  /** As they entered, the two combatants first. Each `name` is a mention. */
  readonly fighters: readonly Fighter[];
}

/** How a duel ended, and what it put on the timeline. */
export interface Landing {
  readonly outcome: Outcome;
  readonly beheadingId: string | null;
  readonly adjustmentIds: readonly string[];
  readonly warnings: readonly string[];
}

export interface DuelRecord extends Opening, Omit<Landing, 'outcome'> {
  /** Null while it is open. */
  readonly outcome: Outcome | null;
  /** The characters who fought. After a merge they differ from the ids in `fighters`. */
  readonly fighterIds: readonly string[];
  readonly standing: Standing;
}

export const NOT_ENDED = {
  outcome: null,
  beheadingId: null,
  adjustmentIds: [],
  warnings: [],
} as const;

export function idsOf(fighters: readonly Fighter[]): string[] {
  return fighters.map(({ id }) => id);
}
