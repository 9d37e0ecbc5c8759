import { InvalidValueError } from '../../../core/api/fields/property.js';
import type { ImportProblem } from '../../../core/api/problems/import-problem.dto.js';
import { toWords } from '../../import-export/file-problems.js';
import type { ImportQuery } from '../../import-export/import-export.dto.js';
import { strictest } from '../secrecy.js';
import { CellError, columnLetters, isFilled, type Line } from './grid.js';
import type { PlacedColumn } from './header-matcher.js';
import type { KeptColumn } from './kept-columns.js';
import { hideIfOnlyKnown, readKnownTo } from './known-to-cells.js';
import type { IsKnown } from './names/known-names.js';
import { parseCell, type CellOptions } from './parse-cell.js';
import type { SecrecyReader } from './secrecy-columns.js';

const PASSAGE_IN_FIELD = new CellError(
  'The cell has %%, which hides nothing in a field. Remove the passage, or map the column to a long text.',
);

/** What every row of a table is parsed with. */
export interface RowLayout {
  readonly head: Line;
  readonly columns: readonly (PlacedColumn & { readSecrecy?: SecrecyReader })[];
  readonly kept: readonly KeptColumn[];
  readonly query: ImportQuery;
}

export interface ParsedRow {
  readonly number: number;
  /** The cells that parsed, by their column's name. */
  readonly cells: Record<string, unknown>;
  readonly faults: readonly ImportProblem[];
}

export function parseRow(line: Line, layout: RowLayout, isKnown: IsKnown): ParsedRow {
  const { number } = line;
  const faults = checkCellCount(line, layout.head);
  const cells: Record<string, unknown> = {};
  if (faults.length > 0) return { number, cells, faults };
  faults.push(...checkShown(line));
  // A hidden row is not stored, but another row may name its record.
  if (line.isHidden) cells.visibility = 'storyteller';
  const options = { dateOrder: layout.query.dateOrder, isKnown };
  for (const { name, index, header, holds, required, opens, readSecrecy } of layout.columns) {
    const code = holds === 'date' ? 'invalid-date' : 'invalid-value';
    const fault = readCell(line, { index, header }, code, (cell) => {
      if (readSecrecy) cells[name] = strictest(cells[name], readSecrecy(cell));
      else if (opens) {
        const { names, secrecy } = readKnownTo(cell, options);
        cells[name] = names;
        if (secrecy) cells[opens] = strictest(cells[opens], secrecy);
      } else {
        const value = parseCell(holds, cell, options);
        if (!required || value !== null) cells[name] = value;
      }
    });
    if (fault) {
      faults.push(fault);
      // The row is not stored, but another row may name its record, which must then be hidden.
      if (readSecrecy ?? opens) cells[opens ?? name] = 'storyteller';
    } else if (required && !(name in cells)) {
      const detail = `The row has no ${toWords(name)}.`;
      faults.push({
        row: number,
        column: header,
        severity: 'error',
        code: 'missing-value',
        detail,
      });
    }
  }
  for (const { name, opens } of layout.columns)
    if (opens && cells[name]) hideIfOnlyKnown(cells, opens);
  if (layout.kept.length > 0) cells.fields = parseFields(line, layout.kept, options, faults);
  return { number, cells, faults };
}

function parseFields(
  line: Line,
  columns: readonly KeptColumn[],
  options: CellOptions,
  faults: ImportProblem[],
): Record<string, unknown> {
  const fields = new Map<string, unknown>();
  for (const column of columns) {
    const fault = readCell(line, column, 'invalid-value', (cell) => {
      if (!column.isDeclared && cell.includes('%%')) throw PASSAGE_IN_FIELD;
      fields.set(column.name, parseCell('field', cell, options));
    });
    if (fault) faults.push(fault);
  }
  return Object.fromEntries(fields);
}

/** Passes a cell's text to `read`, and gives the problem if the cell is invalid. */
function readCell(
  line: Line,
  { index, header }: Pick<PlacedColumn, 'index' | 'header'>,
  code: string,
  read: (cell: string) => void,
): ImportProblem | undefined {
  try {
    const unreadable = line.faults?.get(index);
    if (unreadable) throw unreadable;
    read(line.cells[index] ?? '');
    return undefined;
  } catch (error) {
    if (!(error instanceof InvalidValueError)) throw error;
    return { row: line.number, column: header, severity: 'error', code, detail: error.message };
  }
}

/** A hidden row may be a secret or a draft. */
function checkShown({ number, isHidden }: Line): ImportProblem[] {
  if (!isHidden) return [];
  const detail =
    'The row is hidden, or filtered out. Unhide it to import it, or leave it out with onError=skip.';
  return [{ row: number, column: null, severity: 'error', code: 'hidden-cells', detail }];
}

/** An unquoted separator shifts every cell after it, so no cell of such a row can be trusted. */
function checkCellCount({ number, cells }: Line, head: Line): ImportProblem[] {
  const last = cells.findLastIndex(isFilled);
  if (last < head.cells.length) return [];
  const detail = `The row has ${last + 1} cells, and the header ${head.cells.length}. Put double quotes around a cell that holds the separator.`;
  const column = `column ${columnLetters(last)}`;
  return [{ row: number, column, severity: 'error', code: 'too-many-cells', detail }];
}
