import { isDeepStrictEqual } from 'node:util';
import type { Change } from '../../../import-export/batch/item-change.js';

export interface Claim<Item> {
  /** Rows with one key are about one thing. */
  readonly key: string;
  /** What the row says of it, however that was typed. */
  readonly facts: unknown;
  /** What the campaign has under that key, the likeliest first. */
  readonly stored: readonly Item[];
  /** The item as the row would leave it. */
  revised(item: Item): Item;
}

export type Match<Item> =
  | { readonly is: 'repeat' | 'new' }
  | { readonly is: 'same' | 'changed'; readonly before: Item; readonly after: Item }
  | { readonly is: 'rival'; readonly row: number };

/** Gives each stored item to one row at most, so that importing again changes nothing. */
export class Claims<Item extends object> {
  private readonly said = new Map<string, number>();
  private readonly firstRows = new Map<string, number>();
  private readonly taken = new Map<Item, number>();

  match(change: Change, claim: Claim<Item>): Match<Item> {
    const { key, facts, stored } = claim;
    const saying = key + JSON.stringify(facts);
    if (this.said.has(saying)) return { is: 'repeat' };
    change.set(this.said, saying, change.item);
    const row = this.firstRows.get(key);
    if (row === undefined) change.set(this.firstRows, key, change.item);
    const free = stored
      .filter((item) => !this.taken.has(item))
      .map((before) => ({ before, after: claim.revised(before) }));
    const same = free.find(({ before, after }) => isDeepStrictEqual(before, after));
    const chosen = same ?? free[0];
    if (chosen) {
      change.set(this.taken, chosen.before, change.item);
      if (!same) change.update();
      return { is: same ? 'same' : 'changed', ...chosen };
    }
    if (row !== undefined) return { is: 'rival', row };
    change.outcome = 'created';
    return { is: 'new' };
  }
}

export function failAsRival(change: Change, field: string, what: string, row: number): undefined {
  const detail = `Row ${row} already has ${what}, with different facts.`;
  return change.fail(field, 'duplicate-row', detail);
}
