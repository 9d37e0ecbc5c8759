import type { ImportProblem } from '../../../core/api/problems/import-problem.dto.js';
import { fileProblem, quote } from '../../import-export/file-problems.js';
import { columnLetters, isFilled, type Line } from './grid.js';
import { headerKey, shownHeader } from './header-key.js';
import type { HeaderMatcher, PlacedColumn } from './header-matcher.js';
import type { KeptColumn } from './kept-columns.js';
import { mentionsSecrecy } from './secrecy-headers.js';

/** A cell that marks its row as secret, under a header such as "Status". */
const SECRET_CELL = /^(?:private|secret|hidden|spoiler|(?:gm|dm|st|storyteller)[ -]only)$/i;
const ABOUT_VICTOR =
  /victor|killer|slayer|winner|opponent|murderer|executioner|beheader|^by(?:whom)?$|(?:kill|slain|behead|decapitat|defeat|murder|taken|lost)\w{0,12}(?:by|to)|who(?:killed|took|won)/;

/** A column whose header is neither known nor mapped. */
interface UnknownColumn {
  readonly index: number;
  /** Empty if the column has no header. */
  readonly header: string;
}

/**
 * Refuses the file if leaving out a column that is not understood could publish a secret or lose
 * the victors. Gives a warning if the victors may be in such a column.
 */
export function checkUnknownColumns(
  headers: HeaderMatcher,
  columns: readonly PlacedColumn[],
  kept: readonly KeptColumn[],
  head: Line,
  lines: readonly Line[],
): ImportProblem[] {
  const unknown = head.cells.flatMap((cell, index): UnknownColumn | [] => {
    const isUsed = isFilled(cell) || lines.some(({ cells }) => isFilled(cells[index] ?? ''));
    const isField = kept.some((column) => column.index === index && column.isDeclared);
    return isUsed && !isField && !headers.knows(cell) ? { index, header: shownHeader(cell) } : [];
  });
  for (const column of unknown) assertNotAboutSecrecy(column, head, lines);
  const lacksVictor = headers.type === 'beheadings' && !columns.some((c) => c.name === 'victor');
  return lacksVictor && unknown.length > 0 ? [checkForVictors(unknown, head)] : [];
}

function assertNotAboutSecrecy(column: UnknownColumn, head: Line, lines: readonly Line[]): void {
  const { index, header } = column;
  const isMarked = ({ cells }: Line): boolean => SECRET_CELL.test(cells[index]?.trim() ?? '');
  const line = mentionsSecrecy(header) ? head : lines.find(isMarked);
  if (!line) return;
  const cause = line === head ? '' : `, since it holds ${quote(line.cells[index] ?? '')}`;
  const advice = header
    ? `Say what it is with map=${header}:private (a yes hides the row), map=${header}:public (a yes shows it), map=${header}:visibility or map=${header}:ignore. To store it for the Storyteller alone, head it ${quote(`secret field.${header}`)}.`
    : 'Give it a header such as "visibility", or remove it.';
  const detail = `The column ${describe(column)} may be about secrecy${cause}, and is not understood. ${advice}`;
  throw fileProblem('unclear-secrecy', detail, line.number, header || null);
}

function checkForVictors(unknown: readonly UnknownColumn[], { number: row }: Line): ImportProblem {
  const { header } = unknown.find((one) => ABOUT_VICTOR.test(headerKey(one.header))) ?? {};
  if (header) {
    const detail = `No column is headed "victor", and ${quote(header)} may hold the victors. Say so with map=${header}:victor, or else use map=${header}:ignore.`;
    throw fileProblem('missing-column', detail, row, header);
  }
  const listed = unknown.slice(0, 30).map(describe).join(', ');
  const detail = `No column is headed "victor", so no victor is read. If one of the ignored columns (${listed}) has them, name it with map=Header:victor.`;
  return { row, column: null, severity: 'warning', code: 'no-victor-column', detail };
}

function describe({ index, header }: UnknownColumn): string {
  return header ? quote(header) : columnLetters(index);
}
