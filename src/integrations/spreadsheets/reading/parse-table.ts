import { InvalidValueError } from '../../../core/api/fields/property.js';
import type { ImportProblem } from '../../../core/api/problems/import-problem.dto.js';
import { mapYielding, yieldToEventLoop } from '../../../domain/timeline/yield-to-event-loop.js';
import { LIMITS } from '../../../platform/limits.js';
import { fileProblem, quote, toWords } from '../../import-export/file-problems.js';
import type { ImportQuery, SpreadsheetType } from '../../import-export/import-export.dto.js';
import type { Cells, ColumnName } from '../columns.js';
import { strictest } from '../secrecy.js';
import { columnLetters, isFilled, tooMany, type Line } from './grid.js';
import { headerKey, shownHeader } from './header-key.js';
import type { HeaderMatcher, PlacedColumn } from './header-matcher.js';
import { parseCell } from './parse-cell.js';
import { createSecrecyReader, type SecrecyReader } from './secrecy-columns.js';
import { detectTotalOrFootnote } from './totals-and-footnotes.js';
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
  readonly ignoredColumns: readonly string[];
  readonly problems: readonly ImportProblem[];
}

/** Finds the header among a file's lines, and parses the cells of the rows below it. */
export async function parseTable<Type extends SpreadsheetType>(
  lines: readonly Line[],
  headers: HeaderMatcher,
  query: ImportQuery,
): Promise<ParsedTable<Type>> {
  const head = headers.findHeaderLine(lines).line;
  if (!head)
    throw fileProblem('empty-file', 'The file is empty. It needs a row of headers at least.');
  const problems: ImportProblem[] = [];
  const columns = headers.locateColumns(head, problems);
  const dataLines = await findDataLines(lines, head, columns[0]?.index ?? 0, problems);
  if (dataLines.length > LIMITS.importRows) throw tooMany('rows');
  problems.push(...checkUnknownColumns(headers, columns, head, dataLines));
  const readers = columns.map((column) => ({
    ...column,
    readSecrecy: column.holds === 'visibility' ? createSecrecyReader(column, dataLines) : undefined,
  }));
  const rows = await mapYielding(dataLines, (line) => {
    const faults = checkCellCount(line, head);
    const cells = faults.length > 0 ? {} : parseCells(line, readers, query, faults);
    problems.push(...faults);
    return { number: line.number, faulty: faults.length > 0, cells } as Row<Type>;
  });
  const ignoredColumns = head.cells.flatMap((header, index) => {
    if (columns.some((column) => column.index === index)) return [];
    if (isFilled(header)) return shownHeader(header);
    const isUsed = dataLines.some(({ cells }) => isFilled(cells[index] ?? ''));
    return isUsed ? `column ${columnLetters(index)}` : [];
  });
  const typed = Object.fromEntries(columns.map(({ name, header }) => [name, header]));
  return { rows, headers: typed as ParsedTable<Type>['headers'], ignoredColumns, problems };
}

async function findDataLines(
  lines: readonly Line[],
  head: Line,
  key: number,
  problems: ImportProblem[],
): Promise<Line[]> {
  const keys = head.cells.map(headerKey);
  const isHeader = ({ cells }: Line): boolean =>
    keys.every((one, index) => one === headerKey(cells[index] ?? ''));
  const dataLines: Line[] = [];
  for (const line of lines.slice(lines.indexOf(head) + 1)) {
    await yieldToEventLoop();
    if (isHeader(line)) continue;
    const isApart = line.number > (dataLines.at(-1) ?? head).number + 1;
    const kind = detectTotalOrFootnote(line, key, isApart);
    if (kind) {
      const first = quote(line.cells.find(isFilled)?.trim() ?? '');
      const detail = `The row is left out, since ${first} reads as a ${kind}.`;
      const row = line.number;
      problems.push({ row, column: null, severity: 'warning', code: 'not-a-record', detail });
    } else {
      dataLines.push(line);
    }
  }
  return dataLines;
}

/** An unquoted separator shifts every cell after it, so no cell of such a row can be trusted. */
function checkCellCount({ number, cells }: Line, head: Line): ImportProblem[] {
  const last = cells.findLastIndex(isFilled);
  if (last < head.cells.length) return [];
  const detail = `The row has ${last + 1} cells, and the header ${head.cells.length}. Put double quotes around a cell that holds the separator.`;
  const column = `column ${columnLetters(last)}`;
  return [{ row: number, column, severity: 'error', code: 'too-many-cells', detail }];
}

function parseCells(
  line: Line,
  columns: readonly (PlacedColumn & { readSecrecy?: SecrecyReader })[],
  query: ImportQuery,
  faults: ImportProblem[],
): Record<string, unknown> {
  const cells: Record<string, unknown> = {};
  for (const { name, index, header, holds, required, readSecrecy } of columns) {
    const fault = (code: string, detail: string): void => {
      faults.push({ row: line.number, column: header, severity: 'error', code, detail });
    };
    try {
      const cell = line.cells[index] ?? '';
      const value = readSecrecy
        ? strictest(cells[name], readSecrecy(cell))
        : parseCell(holds, cell, query);
      if (required && value === null) fault('missing-value', `The row has no ${toWords(name)}.`);
      else cells[name] = value;
    } catch (error) {
      if (!(error instanceof InvalidValueError)) throw error;
      // The row is not stored, but another row may name its record, which must then be hidden.
      if (readSecrecy) cells[name] = 'storyteller';
      fault(holds === 'date' ? 'invalid-date' : 'invalid-value', error.message);
    }
  }
  return cells;
}
