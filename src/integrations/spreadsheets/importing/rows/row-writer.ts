import { isDeepStrictEqual } from 'node:util';
import { UNKNOWN_DATE, type StoryDate } from '../../../../domain/dates/story-date.js';
import type { Deed } from '../../../../domain/timeline/deed.js';
import type { ItemChange } from '../../../import-export/batch/item-change.js';
import type { SpreadsheetType } from '../../../import-export/import-export.dto.js';
import type { Cells } from '../../columns.js';

/** Applies the rows of one type of spreadsheet to a draft. */
export interface RowWriter<Type extends SpreadsheetType> {
  /** If the change has already failed, this method only looks for more problems. */
  write(change: ItemChange, cells: Cells<Type>): void;
  /** Does the work that must wait until every row has been written. */
  finish?(): void;
}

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

/** Gives a field's new value. A missing column keeps the value, and a blank cell clears it. */
export function applyTextCell(before: string | null, cell?: string | null): string | null {
  return cell === undefined || (cell === null && before === '') ? before : cell;
}

/** Like `applyTextCell`, for a date. A blank cell and `unknown` are treated as equal. */
export function applyDateCell<Before extends StoryDate | null>(
  before: Before,
  cell: StoryDate | null | undefined,
  blank: Before,
): Before | StoryDate {
  return cell === undefined || dateKey(cell) === dateKey(before) ? before : (cell ?? blank);
}

export function applyDeedDate<Dated extends Deed>(deed: Dated, cell?: StoryDate | null): Dated {
  const date = applyDateCell(deed.date, cell, UNKNOWN_DATE);
  return date === deed.date ? deed : { ...deed, date, notBefore: null };
}

export function dateKey(date: StoryDate | null | undefined): string {
  return (date ?? UNKNOWN_DATE).value;
}
