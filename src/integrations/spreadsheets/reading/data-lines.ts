import type { ImportProblem } from '../../../core/api/problems/import-problem.dto.js';
import { yieldToEventLoop } from '../../../domain/timeline/yield-to-event-loop.js';
import { quote } from '../../import-export/file-problems.js';
import type { SpreadsheetType } from '../../import-export/import-export.dto.js';
import { isDitto } from './ditto-marks.js';
import { CellError, isFilled, type Line } from './grid.js';
import { headerKey } from './header-key.js';
import { isRule, isSectionHeading } from './section-headings.js';
import { detectTotalOrFootnote } from './totals-and-footnotes.js';

const NOTHING_ABOVE = new CellError(
  'The cell is a ditto mark, but there is no row above it to repeat. Type the value.',
);

/**
 * Gives the lines below the header that are records, with their ditto marks filled in. `columns`
 * has the indexes of the columns that are read, the required one first.
 */
export async function findDataLines(
  lines: readonly Line[],
  head: Line,
  columns: readonly number[],
  problems: ImportProblem[],
  type: SpreadsheetType,
): Promise<Line[]> {
  const keys = head.cells.map(headerKey);
  const isHeader = ({ cells }: Line): boolean =>
    keys.every((one, index) => one === headerKey(cells[index] ?? ''));
  const dataLines: Line[] = [];
  let previous = head;
  let above: Line | undefined;
  for (const line of lines.slice(lines.indexOf(head) + 1)) {
    await yieldToEventLoop();
    if (isHeader(line) || isRule(line)) continue;
    const kind =
      detectTotalOrFootnote(line, columns[0] ?? 0, line.number > previous.number + 1) ??
      (isSectionHeading(line, columns, type === 'groups') ? 'heading' : undefined);
    if (kind) {
      const first = quote(line.cells.find(isFilled)?.trim() ?? '');
      const detail = `The row is left out, since ${first} reads as a ${kind}.`;
      const row = line.number;
      problems.push({ row, column: null, severity: 'warning', code: 'not-a-record', detail });
      continue;
    }
    previous = fillDittoMarks(line, above);
    dataLines.push(previous);
    if (!line.isHidden) above = previous;
  }
  return dataLines;
}

function fillDittoMarks(line: Line, above: Line | undefined): Line {
  if (!line.cells.some(isDitto)) return line;
  const faults = new Map(line.faults);
  const cells = line.cells.map((cell, index) => {
    if (!isDitto(cell)) return cell;
    const fault = above ? above.faults?.get(index) : NOTHING_ABOVE;
    if (fault) faults.set(index, fault);
    return above?.cells[index] ?? '';
  });
  return { ...line, cells, faults };
}
