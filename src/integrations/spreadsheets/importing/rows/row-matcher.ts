import { isDeepStrictEqual } from 'node:util';
import { LIMITS } from '../../../../platform/limits.js';
import type { ItemChange } from '../../../import-export/batch/item-change.js';
import { ValueMerger, type MergeOptions } from '../../../import-export/batch/value-merger.js';

interface MatchRequest<Item> {
  /** Rows with the same key describe the same thing. */
  readonly key: string;
  /** The row's values, normalised so that different spellings compare equal. */
  readonly facts: unknown;
  /** The stored items with this key, the best match first. */
  readonly stored: readonly Item[];
  readonly options: MergeOptions;
  /** Names the thing at the start of a message about a contradiction. */
  readonly what: string;
  /** Ends that message. */
  readonly advice?: string;
  /** Gives the item with the row's values applied. */
  apply(item: Item, merge: ValueMerger): Item;
}

/** `repeat` has an earlier row's key and values. `duplicate` has its key, but other values. */
type Match<Item> =
  | { readonly is: 'repeat' | 'new' }
  | { readonly is: 'same' | 'changed'; readonly before: Item; readonly after: Item }
  | { readonly is: 'duplicate'; fail(field: string, what: string): undefined };

/**
 * Gives the stored items that a row may mean, although none has its dates. `all` are of the same
 * people or title. A lone item is meant even if the row contradicts it, unless `mustFit`.
 */
export function findLooseMatches<Item>(
  all: readonly Item[],
  isReserved: (item: Item) => boolean,
  apply: (item: Item, merge: ValueMerger) => Item,
  mustFit = all.length > 1,
): Item[] {
  // Comparing every row with each of very many items would take quadratic time.
  if (all.length > LIMITS.listLength) return [];
  return all.filter((item) => {
    if (isReserved(item)) return false;
    const merge = new ValueMerger({});
    if (mustFit) apply(item, merge);
    return merge.contradictions.length === 0;
  });
}

/**
 * Matches each stored item to at most one row, so that importing a file again changes nothing.
 * Fails a row that contradicts its item.
 */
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
      .map((before) => {
        const merge = new ValueMerger(request.options);
        const after = request.apply(before, merge);
        return { before, after, merge, isSame: isDeepStrictEqual(before, after) };
      });
    const chosen =
      free.find(({ isSame, merge }) => isSame && merge.kept === 0) ??
      free.find(({ isSame }) => isSame) ??
      free.find(({ merge }) => merge.contradictions.length === 0) ??
      free[0];
    if (chosen) {
      const { before, after, merge, isSame } = chosen;
      change.set(this.taken, before, change.item);
      merge.reportTo(change, request.what, request.advice);
      if (!isSame) change.markUpdated();
      return { is: isSame ? 'same' : 'changed', before, after };
    }
    const fail = (field: string, what: string): undefined =>
      change.fail(field, 'duplicate-row', `Row ${row} already has ${what}, with different facts.`);
    if (row !== undefined) return { is: 'duplicate', fail };
    change.outcome = 'created';
    return { is: 'new' };
  }
}
