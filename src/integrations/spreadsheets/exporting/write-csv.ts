import { stringify } from 'csv-stringify/sync';
import type { DateView } from '../../../core/api/fields/date.js';
import type { StoryDate } from '../../../domain/dates/story-date.js';
import { toMatchKey, type Fields, valuesByKey } from '../../../domain/annotations.js';
import { toWords } from '../../import-export/file-problems.js';
import type { SpreadsheetType } from '../../import-export/import-export.dto.js';
import type { CellKind, Column } from '../cell-kinds.js';
import { listColumns, type Cells } from '../columns.js';
import { escapeFormula, LINE, PROSE, WORDS } from '../reading/cell-text.js';
import { writeField, writeFieldHeader, type FieldHeader } from '../reading/field-cells.js';
import { joinNames } from '../reading/names/name-lists.js';
import { writeName } from '../reading/names/read-name.js';
import { joinSources } from '../reading/source-cells.js';

type Shown<Value> = Value extends StoryDate ? DateView : Value;
type Value = string | number | boolean | readonly string[] | DateView | null;

/** An exported row has a value for every column. */
export type ExportRow<Type extends SpreadsheetType> = {
  readonly [Name in Exclude<keyof Cells<Type>, 'storytellerNotes' | 'fields'>]: Shown<
    Exclude<Cells<Type>[Name], undefined>
  >;
} & AnyRow;

export type AnyRow = object & { readonly fields?: Fields };

// In some locales Excel splits cells at a semicolon or a tab, which could start a formula mid-cell.
const CSV = { record_delimiter: 'windows', quoted_match: /[\r\n;\t]/ } as const;

const WRITERS: Partial<Record<CellKind, (text: string) => string>> = {
  prose: (text) => PROSE.write(text),
  confidence: (text) => WORDS.write(text),
  name: writeName,
  character: writeName,
  place: writeName,
  group: writeName,
};

/** The columns that only some exports have. */
export interface OptionalColumns {
  readonly hasHiddenNames?: boolean;
  readonly hasStorytellerNotes?: boolean;
  readonly fields?: readonly FieldHeader[];
}

function exportedColumns(type: SpreadsheetType, optional: OptionalColumns): [string, Column][] {
  return listColumns(type).filter(
    ([name]) =>
      (name !== 'hiddenNames' || optional.hasHiddenNames) &&
      (name !== 'storytellerNotes' || optional.hasStorytellerNotes),
  );
}

/** Starts with a byte order mark, by which Excel recognises UTF-8. */
export function headerLine(type: SpreadsheetType, optional: OptionalColumns = {}): string {
  const headers = exportedColumns(type, optional).map(([name]) => toWords(name));
  return stringify([[...headers, ...(optional.fields ?? []).map(writeFieldHeader)]], {
    ...CSV,
    bom: true,
  });
}

export function csvLines(
  type: SpreadsheetType,
  rows: readonly AnyRow[],
  optional: OptionalColumns = {},
): string {
  const columns = exportedColumns(type, optional);
  const fieldKeys = (optional.fields ?? []).map(({ name }) => toMatchKey(name));
  const cells = rows.map((row) => [
    ...columns.map(([name, { holds }]) => formatCell(holds, (row as Record<string, Value>)[name])),
    ...formatFields(fieldKeys, row.fields),
  ]);
  return stringify(cells, CSV);
}

function formatFields(keys: readonly string[], fields: Fields = {}): string[] {
  const values = valuesByKey(fields);
  return keys.map((key) => {
    const value = values.get(key);
    return value === undefined ? '' : writeField(value);
  });
}

function formatCell(kind: CellKind, value: Value | undefined): string {
  if (value === null || value === undefined) return '';
  // Numbers are not escaped: a negative number is not a formula.
  if (typeof value === 'number') return String(value);
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  // A date's label parses back to the same date, and unlike EDTF never starts with a minus sign.
  if (typeof value === 'object')
    return 'label' in value
      ? value.label
      : escapeFormula(kind === 'sources' ? joinSources(value) : joinNames(value));
  return escapeFormula(WRITERS[kind]?.(value) ?? LINE.write(value));
}
