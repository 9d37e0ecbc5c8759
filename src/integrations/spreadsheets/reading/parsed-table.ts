import type { ImportProblem } from '../../../core/api/problems/import-problem.dto.js';
import type { SpreadsheetType } from '../../import-export/import-export.dto.js';
import type { Cells, ColumnName } from '../columns.js';

/** A faulty row has an error in the table's `problems`, and only the cells that parsed. */
export type Row<Type extends SpreadsheetType> =
  | { readonly number: number; readonly faulty: false; readonly cells: Cells<Type> }
  | { readonly number: number; readonly faulty: true; readonly cells: Partial<Cells<Type>> };

/** A file's parsed contents, before they are compared with the campaign. */
export interface ParsedTable<Type extends SpreadsheetType> {
  /** Excludes titles, totals, footnotes and empty rows. */
  readonly rows: readonly Row<Type>[];
  /** The file's own header for each column that the file has. */
  readonly headers: Readonly<Partial<Record<ColumnName<Type>, string>>>;
  readonly ignoredColumns: readonly string[];
  readonly problems: readonly ImportProblem[];
}
