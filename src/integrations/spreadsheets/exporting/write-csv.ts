import { stringify } from 'csv-stringify/sync';
import type { DateView } from '../../../core/api/fields/date.js';
import { toWords } from '../../import-export/file-problems.js';
import type { SpreadsheetType } from '../../import-export/import-export.dto.js';
import { listColumns, type CellKind, type Cells, type Column } from '../columns.js';
import { escapeFormula, LINE, PROSE, WORDS } from '../reading/cell-text.js';
import { joinNames } from '../reading/names/name-lists.js';
import { writeName } from '../reading/names/read-name.js';

type Shown<Value> = Value extends DateView ? DateView : Value;
type Value = string | number | boolean | readonly string[] | DateView | null;

/** An exported row has a value for every column. */
export type ExportRow<Type extends SpreadsheetType> = {
  readonly [Name in Exclude<keyof Cells<Type>, 'storytellerNotes'>]: Shown<
    Exclude<Cells<Type>[Name], undefined>
  >;
};

// In some locales Excel splits cells at a semicolon or a tab, which could start a formula mid-cell.
const CSV = { record_delimiter: 'windows', quoted_match: /[\r\n;\t]/ } as const;

const WRITERS: Partial<Record<CellKind, (text: string) => string>> = {
  prose: (text) => PROSE.write(text),
  confidence: (text) => WORDS.write(text),
  name: writeName,
  character: writeName,
  place: writeName,
};

/** An export is often shared, so it leaves out the Storyteller's notes. */
export function exportedColumns(
  type: SpreadsheetType,
  hasHiddenNames: boolean,
): [string, Column][] {
  const omitted = hasHiddenNames ? ['storytellerNotes'] : ['storytellerNotes', 'hiddenNames'];
  return listColumns(type).filter(([name]) => !omitted.includes(name));
}

/** Starts with a byte order mark, by which Excel recognises UTF-8. */
export function headerLine(type: SpreadsheetType, hasHiddenNames = false): string {
  const columns = exportedColumns(type, hasHiddenNames);
  return stringify([columns.map(([name]) => toWords(name))], { ...CSV, bom: true });
}

export function csvLines(
  type: SpreadsheetType,
  rows: readonly Readonly<Record<string, Value>>[],
  hasHiddenNames = false,
): string {
  const columns = exportedColumns(type, hasHiddenNames);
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
  return escapeFormula(WRITERS[kind]?.(value) ?? LINE.write(value));
}
