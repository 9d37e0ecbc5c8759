import { InvalidValueError } from '../../../core/api/fields/property.js';
import type { ImportProblem } from '../../../core/api/problems/import-problem.dto.js';
import { toWords } from '../../import-export/file-problems.js';
import type { ImportQuery } from '../../import-export/import-export.dto.js';
import { strictest } from '../secrecy.js';
import { columnLetters, isFilled, type Line } from './grid.js';
import type { PlacedColumn } from './header-matcher.js';
import type { IsKnown } from './names/known-names.js';
import { parseCell } from './parse-cell.js';
import type { SecrecyReader } from './secrecy-columns.js';

/** What every row of a table is parsed with. */
export interface RowLayout {
  readonly head: Line;
  readonly columns: readonly (PlacedColumn & { readSecrecy?: SecrecyReader })[];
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
  for (const { name, index, header, holds, required, readSecrecy } of layout.columns) {
    const fault = (code: string, detail: string): void => {
      faults.push({ row: number, column: header, severity: 'error', code, detail });
    };
    try {
      const unreadable = line.faults?.get(index);
      if (unreadable) throw unreadable;
      const cell = line.cells[index] ?? '';
      const value = readSecrecy
        ? strictest(cells[name], readSecrecy(cell))
        : parseCell(holds, cell, options);
      if (required && value === null) fault('missing-value', `The row has no ${toWords(name)}.`);
      else cells[name] = value;
    } catch (error) {
      if (!(error instanceof InvalidValueError)) throw error;
      // The row is not stored, but another row may name its record, which must then be hidden.
      if (readSecrecy) cells[name] = 'storyteller';
      fault(holds === 'date' ? 'invalid-date' : 'invalid-value', error.message);
    }
  }
  return { number, cells, faults };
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
