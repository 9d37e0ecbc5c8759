import type { ImportProblem } from '../../../core/api/problems/import-problem.dto.js';
import type { SpreadsheetType } from '../../import-export/import-export.dto.js';
import type { Cells, ColumnName } from '../columns.js';

export interface ValidRow<Type extends SpreadsheetType> {
  /** As the spreadsheet shows it. */
  readonly number: number;
  readonly faulty: false;
  readonly cells: Cells<Type>;
}

/** It has an error among the sheet's problems, and only the cells that could be read. */
export interface FaultyRow<Type extends SpreadsheetType> {
  readonly number: number;
  readonly faulty: true;
  readonly cells: Partial<Cells<Type>>;
}

export type Row<Type extends SpreadsheetType> = ValidRow<Type> | FaultyRow<Type>;

/** What a file says, before anything is asked of the campaign. */
export interface ParsedTable<Type extends SpreadsheetType> {
  /** Titles, totals, footnotes and empty rows are not among them. */
  readonly rows: readonly Row<Type>[];
  /** As the file heads each column that it has. */
  readonly headers: Readonly<Partial<Record<ColumnName<Type>, string>>>;
  readonly ignoredColumns: readonly string[];
  readonly problems: readonly ImportProblem[];
}
