import Table from 'cli-table3';
import { chunk } from 'es-toolkit';
import wrapAnsi from 'wrap-ansi';
import type { ImportProblem } from '../../core/api/problems/import-problem.dto.js';
import type { ValueChange } from '../../integrations/import-export/import-report.dto.js';
import { withOptionNames } from '../../integrations/service-client/option-names.js';
import { toPrintable } from './print.js';

type PrintedChange = Omit<ValueChange, 'record'> & { record: { name: string } };

/** The time to lay out a table is quadratic in its rows, so long lists are split. */
const ROWS_PER_TABLE = 100;
const COLUMN_WIDTH = 14;
/** The greatest width of the first three columns, with borders and padding. */
const FIXED_WIDTH = 42;
const FIXED_CHANGE_WIDTH = 50;
const MIN_DETAIL_WIDTH = 24;

/** Prints the problems sorted by row. Problems with the whole file come first. */
export function printProblems(problems: readonly ImportProblem[]): void {
  const width = Math.max(terminalWidth() - FIXED_WIDTH, MIN_DETAIL_WIDTH);
  const rows = problems
    .toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0))
    .map(({ row, column, severity, detail }) => [
      row ?? '',
      wrapCell(column ?? '', COLUMN_WIDTH),
      severity,
      wrapCell(withOptionNames(detail), width),
    ]);
  printTable(['Row', 'Column', 'Severity', 'Problem'], rows);
}

export function printChanges(changes: readonly PrintedChange[]): void {
  const width = Math.max(Math.floor((terminalWidth() - FIXED_CHANGE_WIDTH) / 2), COLUMN_WIDTH);
  const rows = changes.map(({ row, record, field, before, after }) => [
    row ?? '',
    wrapCell(record.name, COLUMN_WIDTH),
    wrapCell(field, COLUMN_WIDTH),
    wrapCell(before ?? '', width),
    wrapCell(after ?? '', width),
  ]);
  printTable(['Row', 'Record', 'Field', 'Before', 'After'], rows);
}

function printTable(head: string[], rows: readonly (string | number)[][]): void {
  for (const tableRows of chunk(rows, ROWS_PER_TABLE)) {
    const table = new Table({
      head,
      colAligns: ['right'],
      style: { head: [], border: [], compact: true },
    });
    table.push(...tableRows);
    console.log(table.toString());
  }
}

function terminalWidth(): number {
  return process.stdout.columns || 120;
}

function wrapCell(text: string, width: number): string {
  return wrapAnsi(toPrintable(text), width, { hard: true });
}
