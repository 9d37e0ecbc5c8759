import Table from 'cli-table3';
import { chunk } from 'es-toolkit';
import wrapAnsi from 'wrap-ansi';
import type { ImportProblem } from '../../core/api/problems/import-problem.dto.js';
import { withOptionNames } from '../../integrations/service-client/option-names.js';
import { toPrintable } from './print.js';

/** The time to lay out a table is quadratic in its rows, so long lists are split. */
const ROWS_PER_TABLE = 100;
const COLUMN_WIDTH = 14;
/** The greatest width of the first three columns, with borders and padding. */
const FIXED_WIDTH = 42;
const MIN_DETAIL_WIDTH = 24;

/** Prints the problems sorted by row. Problems with the whole file come first. */
export function printProblems(problems: readonly ImportProblem[]): void {
  const width = Math.max((process.stdout.columns || 120) - FIXED_WIDTH, MIN_DETAIL_WIDTH);
  const rows = problems
    .toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0))
    .map(({ row, column, severity, detail }) => [
      row ?? '',
      wrapCell(column ?? '', COLUMN_WIDTH),
      severity,
      wrapCell(withOptionNames(detail), width),
    ]);
  for (const tableRows of chunk(rows, ROWS_PER_TABLE)) {
    const table = new Table({
      head: ['Row', 'Column', 'Severity', 'Problem'],
      colAligns: ['right'],
      style: { head: [], border: [], compact: true },
    });
    table.push(...tableRows);
    console.log(table.toString());
  }
}

function wrapCell(text: string, width: number): string {
  return wrapAnsi(toPrintable(text), width, { hard: true });
}
