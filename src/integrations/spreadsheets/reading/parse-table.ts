import type { ImportProblem } from '../../../core/api/problems/import-problem.dto.js';
import { mapYielding } from '../../../domain/timeline/yield-to-event-loop.js';
import { LIMITS } from '../../../platform/limits.js';
import { fileProblem, quote } from '../../import-export/file-problems.js';
import type { ImportQuery, SpreadsheetType } from '../../import-export/import-export.dto.js';
import type { Cells, ColumnName } from '../columns.js';
import { findDataLines } from './data-lines.js';
import { columnLetters, isFilled, tooMany, type Grid, type Line } from './grid.js';
import { shownHeader } from './header-key.js';
import type { HeaderMatcher, PlacedColumn } from './header-matcher.js';
import { locateKeptColumns, type KeepOptions } from './kept-columns.js';
import { KnownNames, type KnownName } from './names/known-names.js';
import { parseRow, type ParsedRow, type RowLayout } from './parse-row.js';
import { createSecrecyReader } from './secrecy-columns.js';
import { assertNoSecrecyMarks } from './secrecy-marks.js';
import { checkUnknownColumns } from './unknown-columns.js';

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
  /** The names of the kept fields that only a Storyteller may read. */
  readonly secretFields: readonly string[];
  readonly ignoredColumns: readonly string[];
  readonly problems: readonly ImportProblem[];
}

/** Finds the header among a file's lines, and parses the cells of the rows below it. */
export async function parseTable<Type extends SpreadsheetType>(
  grid: Grid,
  headers: HeaderMatcher,
  query: ImportQuery & KeepOptions,
  listStoredNames: () => Promise<readonly KnownName[]>,
): Promise<ParsedTable<Type>> {
  const { lines } = grid;
  const head = headers.findHeaderLine(lines).line;
  if (!head)
    throw fileProblem('empty-file', 'The file is empty. It needs a row of headers at least.');
  const problems = [...(grid.problems ?? [])];
  const columns = headers.locateColumns(head, problems);
  const kept = locateKeptColumns(headers, columns, head, query);
  assertNoneHidden([...columns.filter(({ holds }) => holds !== 'visibility'), ...kept], grid, head);
  const indexes = columns.map(({ index }) => index);
  const dataLines = await findDataLines(lines, head, indexes, problems, headers.type);
  if (dataLines.length > LIMITS.importRows) throw tooMany('rows');
  problems.push(...checkUnknownColumns(headers, columns, kept, head, dataLines));
  assertNoSecrecyMarks(grid, columns, kept, head, dataLines);
  const readers = columns.map((column) => ({
    ...column,
    readSecrecy: column.holds === 'visibility' ? createSecrecyReader(column, dataLines) : undefined,
  }));
  const parsed = await parseRows(
    dataLines,
    { head, columns: readers, kept, query },
    listStoredNames,
  );
  const rows = parsed.map(({ number, cells, faults }) => {
    problems.push(...faults);
    return { number, faulty: faults.length > 0, cells } as Row<Type>;
  });
  const ignoredColumns = head.cells.flatMap((header, index) => {
    if ([...columns, ...kept].some((column) => column.index === index)) return [];
    if (isFilled(header)) return shownHeader(header);
    const isUsed = dataLines.some(({ cells }) => isFilled(cells[index] ?? ''));
    return isUsed ? `column ${columnLetters(index)}` : [];
  });
  const typed = Object.fromEntries(columns.map(({ name, header }) => [name, header]));
  const secretFields = kept.flatMap(({ name, isSecret }) => (isSecret ? name : []));
  return {
    rows,
    headers: typed as ParsedTable<Type>['headers'],
    secretFields,
    ignoredColumns,
    problems,
  };
}

/**
 * Whoever hid a column may have meant to keep it out, or may have forgotten it. A column
 * about secrecy is read in any case, since leaving it out would reveal rows.
 */
function assertNoneHidden(
  columns: readonly Pick<PlacedColumn, 'index' | 'header'>[],
  grid: Grid,
  head: Line,
): void {
  const header = columns.find(({ index }) => grid.hiddenColumns?.has(index))?.header;
  if (header === undefined) return;
  const detail = `The column ${quote(header)} is hidden. Unhide it to import it, or leave it out with map=${header}:ignore.`;
  throw fileProblem('hidden-cells', detail, head.number, header);
}

/**
 * A row whose reading depends on which names are known is parsed twice, the second time with the
 * names of the campaign and of the whole file. Most files have no such row, and load no names.
 */
async function parseRows(
  lines: readonly Line[],
  layout: RowLayout,
  listStoredNames: () => Promise<readonly KnownName[]>,
): Promise<ParsedRow[]> {
  const doubtful = new Map<number, Line>();
  const rows = await mapYielding(lines, (line) =>
    parseRow(line, layout, () => {
      doubtful.set(line.number, line);
      return false;
    }),
  );
  if (doubtful.size === 0) return rows;
  const known = new KnownNames();
  await mapYielding(await listStoredNames(), (name) => known.add(name));
  await mapYielding(rows, ({ cells }) => {
    for (const { name, holds } of layout.columns) known.addCell(holds, cells[name]);
  });
  return mapYielding(rows, (row) => {
    const line = doubtful.get(row.number);
    return line ? parseRow(line, layout, known.has) : row;
  });
}
