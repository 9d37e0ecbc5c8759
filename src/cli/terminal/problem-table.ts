import Table from 'cli-table3';
import wrapAnsi from 'wrap-ansi';
import type { ImportProblem } from '../../core/api/problems/import-problem.dto.js';
import { printable } from './print.js';
import { inOptions } from '../../integrations/service-client/option-names.js';

/** Laying out one table takes time by the square of its rows. */
const ROWS_A_TABLE = 100;
const COLUMN_WIDTH = 14;
/** The first three columns at their widest, with all the rules and padding. */
const BEFORE_DETAIL = 42;
const LEAST_DETAIL = 24;

/** Prints every problem by row, after those that are about the whole file. */
export function printProblems(problems: readonly ImportProblem[]): void {
  const width = Math.max((process.stdout.columns || 120) - BEFORE_DETAIL, LEAST_DETAIL);
  const rows = problems
    .toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0))
    .map(({ row, column, severity, detail }) => [
      row ?? '',
      cell(column ?? '', COLUMN_WIDTH),
      severity,
      cell(inOptions(detail), width),
    ]);
  for (let start = 0; start < rows.length; start += ROWS_A_TABLE) {
    const table = new Table({
      head: ['Row', 'Column', 'Severity', 'Problem'],
      colAligns: ['right'],
      style: { head: [], border: [], compact: true },
    });
    table.push(...rows.slice(start, start + ROWS_A_TABLE));
    console.log(table.toString());
  }
}

function cell(text: string, width: number): string {
  return wrapAnsi(printable(text), width, { hard: true });
}
