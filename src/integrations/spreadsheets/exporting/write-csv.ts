import { stringify } from 'csv-stringify/sync';
import type { DateView } from '../../../core/api/fields/date.js';
import type { SpreadsheetType } from '../../import-export/import-export.dto.js';
import { listColumns, toHeader, type CellKind, type Cells } from '../columns.js';
import { escapeFormula, joinNames, LINE, PROSE, WORDS } from '../reading/cell-text.js';

type Shown<Value> = Value extends DateView ? DateView : Value;
type Value = string | number | boolean | readonly string[] | DateView | null;

/** An exported row has a value for every column. */
export type ExportRow<Type extends SpreadsheetType> = {
  readonly [Name in keyof Cells<Type>]: Shown<Exclude<Cells<Type>[Name], undefined>>;
};

// In some locales Excel splits cells at a semicolon or a tab, which could start a formula mid-cell.
const CSV = { record_delimiter: 'windows', quoted_match: /[\r\n;\t]/ } as const;

/** Starts with a byte order mark, by which Excel recognises UTF-8. */
export function headerLine(type: SpreadsheetType): string {
  return stringify([listColumns(type).map(([name]) => toHeader(name))], { ...CSV, bom: true });
}

export function csvLines(
  type: SpreadsheetType,
  rows: readonly Readonly<Record<string, Value>>[],
): string {
  const columns = listColumns(type);
  const cells = rows.map((row) => columns.map(([name, { holds }]) => formatCell(holds, row[name])));
  return stringify(cells, CSV);
}

function formatCell(kind: CellKind, value: Value | undefined): string {
  if (value === null || value === undefined) return '';
  // Numbers are not escaped: a negative number is not a formula.
  if (typeof value === 'number') return String(value);
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  // A date's label parses back to the same date, and unlike EDTF never starts with a minus sign.
  if (typeof value === 'object')
    return 'label' in value ? value.label : escapeFormula(joinNames(value));
  const codec = kind === 'prose' ? PROSE : kind === 'confidence' ? WORDS : LINE;
  return escapeFormula(codec.write(value));
}
