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

/** Set on what a rulebook keeps from the players. */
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
  /** Whom it befalls. */
  readonly character?: string;
  /** Whom it is aimed at. */
  readonly target?: string;
  readonly [detail: string]: unknown;
}

export interface Step extends Secret {
  readonly rule: string;
  readonly text: string;
  /** True where the rulebook is silent or unclear and the step rests on our decision. */
  readonly ruling: boolean;
}

export interface Death {
  readonly character: string;
  readonly fate: Fate;
  readonly killer: string | null;
  /** Where the lineage leads from here. Null if there was no Quickening to pass on. */
  readonly heir: Account | null;
}

export interface Verdict {
  readonly breaches: readonly Breach[];
  readonly rolls: Readonly<Record<string, Roll>>;
  readonly transfers: readonly Transfer[];
  readonly changes: readonly Change[];
  /** The changes as a player sees them, where those differ. */
  readonly openChanges?: readonly Change[];
  readonly effects: readonly Effect[];
  readonly steps: readonly Step[];
  readonly warnings: readonly string[];
  readonly deaths: readonly Death[];
}
