import { isDeepStrictEqual } from 'node:util';
import type { ItemChange } from '../../../import-export/batch/item-change.js';

interface MatchRequest<Item> {
  /** Rows with the same key describe the same thing. */
  readonly key: string;
  /** The row's values, normalised so that different spellings compare equal. */
  readonly facts: unknown;
  /** The stored items with this key, the best match first. */
  readonly stored: readonly Item[];
  /** Gives the item with the row's values applied. */
  apply(item: Item): Item;
}

/** `repeat` has an earlier row's key and values. `duplicate` has its key, but other values. */
type Match<Item> =
  | { readonly is: 'repeat' | 'new' }
  | { readonly is: 'same' | 'changed'; readonly before: Item; readonly after: Item }
  | { readonly is: 'duplicate'; fail(field: string, what: string): undefined };

/** Matches each stored item to at most one row, so that importing a file again changes nothing. */
export class RowMatcher<Item extends object> {
  private readonly rowsByContent = new Map<string, number>();
  private readonly firstRows = new Map<string, number>();
  private readonly taken = new Map<Item, number>();

  match(change: ItemChange, request: MatchRequest<Item>): Match<Item> {
    const { key, facts, stored } = request;
    const content = key + JSON.stringify(facts);
    if (this.rowsByContent.has(content)) return { is: 'repeat' };
    change.set(this.rowsByContent, content, change.item);
    const row = this.firstRows.get(key);
    if (row === undefined) change.set(this.firstRows, key, change.item);
    const free = stored
      .filter((item) => !this.taken.has(item))
      .map((before) => ({ before, after: request.apply(before) }));
    const same = free.find(({ before, after }) => isDeepStrictEqual(before, after));
    const chosen = same ?? free[0];
    if (chosen) {
      change.set(this.taken, chosen.before, change.item);
      if (!same) change.markUpdated();
      return { is: same ? 'same' : 'changed', ...chosen };
    }
    const fail = (field: string, what: string): undefined =>
      change.fail(field, 'duplicate-row', `Row ${row} already has ${what}, with different facts.`);
    if (row !== undefined) return { is: 'duplicate', fail };
    change.outcome = 'created';
    return { is: 'new' };
  }
}
