import assert from 'node:assert';
import type { Actor } from './actor.js';
import type { CharacterState, Sheet } from './character-state.js';
import type { Ledger } from './ledger.js';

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
