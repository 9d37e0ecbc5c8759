import { stringify } from 'csv-stringify/sync';
import type { DateView } from '../../../core/api/fields/date.js';
import type { SpreadsheetType } from '../../import-export/import-export.dto.js';
import { listColumns, toHeader, type CellKind, type Cells } from '../columns.js';
import { escapeFormula, joinNames, LINE, PROSE, WORDS } from '../reading/cell-text.js';

type Shown<Value> = Value extends DateView ? DateView : Value;
type Value = string | number | boolean | readonly string[] | DateView | null;

/** A row on its way out has every column. */
export type ExportRow<Type extends SpreadsheetType> = {
  readonly [Name in keyof Cells<Type>]: Shown<Exclude<Cells<Type>[Name], undefined>>;
};

// A semicolon or a tab parts cells in some countries' Excel, and could start a formula mid-cell.
const CSV = { record_delimiter: 'windows', quoted_match: /[\r\n;\t]/ } as const;

/** The byte order mark is how Excel knows UTF-8. */
export function headerLine(type: SpreadsheetType): string {
  return stringify([listColumns(type).map(([name]) => toHeader(name))], { ...CSV, bom: true });
}

export function csvLines(
  type: SpreadsheetType,
  rows: readonly Readonly<Record<string, Value>>[],
): string {
  const columns = listColumns(type);
  const cells = rows.map((row) => columns.map(([name, { kind }]) => formatCell(kind, row[name])));
  return stringify(cells, CSV);
}

function formatCell(kind: CellKind, value: Value | undefined): string {
  if (value === null || value === undefined) return '';
  // A negative number is no formula, and stays a number.
  if (typeof value === 'number') return String(value);
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  // A label reads back as its date, and unlike EDTF never starts with a minus sign.
  if (typeof value === 'object')
    return 'label' in value ? value.label : escapeFormula(joinNames(value));
  return escapeFormula(
    (kind === 'prose' ? PROSE : kind === 'confidence' ? WORDS : LINE).write(value),
  );
}
