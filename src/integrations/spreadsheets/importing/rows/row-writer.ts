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
