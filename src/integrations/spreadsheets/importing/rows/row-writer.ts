import type { StoryDate } from '../../../../domain/dates/story-date.js';
import type { Deed } from '../../../../domain/timeline/deed.js';
import { defaultForPlan, type PlanDefault } from '../../../../domain/timeline/plans.js';
import type { ImportDraft } from '../../../import-export/batch/import-draft.js';
import type { ItemChange } from '../../../import-export/batch/item-change.js';
import type { SpreadsheetType } from '../../../import-export/import-export.dto.js';
import type { Cells } from '../../columns.js';
import type { Secrecy } from '../../secrecy.js';
import type { NamedOnlyRecords } from '../named-only-records.js';

/** What the cells of a row are written to. */
export interface RowTarget {
  readonly draft: ImportDraft;
  readonly namedOnly: NamedOnlyRecords;
}

/** Applies the rows of one type of spreadsheet to a draft. */
export interface RowWriter<Type extends SpreadsheetType> {
  /** If the change has already failed, this method only looks for more problems. */
  write(change: ItemChange, cells: Cells<Type>): void;
  /** Does the work that must wait until every row has been written. */
  finish?(): void;
}

/** Gives the default for a row that dates a deed or a story event after the present, and says nothing of its secrecy. */
export function findPlan(
  present: StoryDate | null,
  cell: Secrecy | null | undefined,
  date: StoryDate,
  stored: Pick<Deed, 'date'> | undefined,
): PlanDefault | undefined {
  return cell && cell !== 'unticked' ? undefined : defaultForPlan(present, date, stored?.date);
}
