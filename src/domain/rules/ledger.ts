import { assert } from 'es-toolkit/util';
import type { Party, WithSheet, Actor } from './actor.js';
import type { Sheet, CharacterState } from './character-state.js';
import type { Requirement } from './refusal.js';
import type { Account, Amount, Transfer } from './verdict.js';

/** One kind of Quickening on a sheet. Only transfers may change a pool. */
export interface Pool<S extends Sheet> {
  get(sheet: S): number;
  set(sheet: S, amount: number): void;
}

export interface Cost<S extends Sheet> extends Amount, Requirement {
  /** `spent` by default. */
  readonly to?: Party<S>;
  readonly reason: string;
}

export interface Movement<S extends Sheet> extends Amount {
  readonly from: Party<S>;
  readonly to: Party<S>;
  readonly reason: string;
  /** What arrives, if the pool or the amount differs from what left. */
  readonly received?: Amount;
}

export function toAccount<S extends Sheet>(party: Party<S>): Account {
  return typeof party === 'string'
    ? { account: party, character: null }
    : { account: 'character', character: party.id };
}

/** Moves Quickening by double entry: every point has a source and a destination (C11). */
export class Ledger<S extends Sheet> {
  readonly transfers: Transfer[] = [];

  constructor(private readonly pools: Readonly<Record<string, Pool<S>>>) {}

  balances(sheet: S): Record<string, number> {
    const pools = Object.entries(this.pools);
    return Object.fromEntries(pools.map(([name, pool]) => [name, pool.get(sheet)]));
  }

  transfer(movement: Movement<S>): void {
    const { from, to, received = movement } = movement;
    if (typeof from !== 'string') this.add(from.sheet, movement.pool, -movement.amount);
    if (typeof to !== 'string') this.add(to.sheet, received.pool, received.amount);
    this.record(movement);
  }

  drain(from: WithSheet<S>, to: Party<S>, reason: string): void {
    for (const [pool, amount] of Object.entries(this.balances(from.sheet))) {
      this.transfer({ from, to, pool, amount, reason });
    }
  }

  /** Records a transfer whose amounts are already on the sheets. */
  record({ from, to, pool, amount, reason, received = { pool, amount } }: Movement<S>): void {
    if (amount === 0) return;
    const given = { pool, amount };
    this.transfers.push({ from: toAccount(from), to: toAccount(to), given, received, reason });
  }

  add(sheet: S, name: string, amount: number): void {
    const pool = this.pools[name];
    if (!pool) throw new Error(`The ruleset has no pool named ${name}.`);
    pool.set(sheet, pool.get(sheet) + amount);
  }
}

/** Stops a faulty ruleset before its verdict is stored: only transfers may change a pool (C11). */
export function assertBalanced(
  ledger: Ledger<Sheet>,
  before: readonly { readonly state: CharacterState }[],
  after: readonly Actor[],
): void {
  after.forEach(({ id, sheet, status }, index) => {
    const was = before[index]?.state.sheet;
    if (!was || !sheet) return;
    const opening = ledger.balances(was);
    for (const [pool, held] of Object.entries(ledger.balances(sheet))) {
      let expected = opening[pool] ?? 0;
      for (const { from, to, given, received } of ledger.transfers) {
        if (from.character === id && given.pool === pool) expected -= given.amount;
        if (to.character === id && received.pool === pool) expected += received.amount;
      }
      assert(held === expected, `The pool ${pool} holds ${held}, but its transfers ${expected}.`);
      assert(Number.isInteger(held) && held >= 0, `The pool ${pool} holds ${held}.`);
      assert(status === 'alive' || held === 0, `The dead still hold ${held} of ${pool}.`);
    }
  });
}
