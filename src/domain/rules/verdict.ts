import type { Fate } from './character-state.js';

export const ACCOUNTS = [
  'character',
  'source',
  'spent',
  'ether',
  'ground',
  'history',
  'unknown',
] as const;
export type AccountKind = (typeof ACCOUNTS)[number];

export interface Account {
  readonly account: AccountKind;
  readonly character: string | null;
}

export interface Amount {
  readonly pool: string;
  readonly amount: number;
}

export interface Transfer {
  readonly from: Account;
  readonly to: Account;
  readonly given: Amount;
  readonly received: Amount;
  readonly reason: string;
}

export type TheRule = 'one-on-one' | 'holy-ground' | 'only-one';

export interface Breach {
  readonly rule: TheRule;
}

/** Marks a roll, effect or step that the rulebook hides from players. */
interface Secret {
  readonly secret?: true;
}

export interface Roll extends Secret {
  readonly faces: readonly number[];
  readonly result: number;
}

export interface Change {
  readonly character: string;
  /** A dotted path into the sheet. */
  readonly field: string;
  readonly before: unknown;
  readonly after: unknown;
}

export interface Effect extends Secret {
  readonly type: string;
  /** The character who is affected. */
  readonly character?: string;
  /** The character at whom the effect is aimed. */
  readonly target?: string;
  readonly [detail: string]: unknown;
}

export interface Step extends Secret {
  readonly rule: string;
  readonly text: string;
  /** True if the rulebook is silent or unclear, and the step rests on a `Ruling`. */
  readonly ruling: boolean;
}

export interface Death {
  readonly character: string;
  readonly fate: Fate;
  readonly killer: string | null;
  /** Who carries the dead character in the lineage. Null if there was no Quickening to pass on. */
  readonly heir: Account | null;
}

export interface Verdict {
  readonly breaches: readonly Breach[];
  readonly rolls: Readonly<Record<string, Roll>>;
  readonly transfers: readonly Transfer[];
  readonly changes: readonly Change[];
  /** The changes as a player sees them. Present only if they differ from `changes`. */
  readonly openChanges?: readonly Change[];
  readonly effects: readonly Effect[];
  readonly steps: readonly Step[];
  readonly warnings: readonly string[];
  readonly deaths: readonly Death[];
}
