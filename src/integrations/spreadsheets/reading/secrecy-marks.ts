import type { Problem } from '../../../core/api/problems/problem.js';
import { LIMITS } from '../../../platform/limits.js';
import { fileProblem, quote } from '../../import-export/file-problems.js';
import { isFilled, type Grid, type Line } from './grid.js';
import type { PlacedColumn } from './header-matcher.js';
import type { KeptColumn } from './kept-columns.js';

const GM_ONLY = String.raw`\b(?:gm|dm|storyteller)s?(?: eyes)?[ -]only\b`;
const SECRET = '(?:secrets?|hidden|private|spoilers?)';
const WHAT =
  'characters|npcs|immortals|beheadings|kills|places|entries|teachers|ahead|below|from players';
/** Stricter than `HEADING`, since a title may be a campaign's name, such as "Secret Wars". */
const TITLE = new RegExp(String.raw`${GM_ONLY}|^\W*${SECRET}(?: (?:${WHAT}))?\W*$`, 'i');
const HEADING = new RegExp(String.raw`${GM_ONLY}|^\W*(?:${SECRET}|gm|dm|storyteller)\b`, 'i');
/** A mark beside a name or among tags. "(private)" is not one, since it may be a rank. */
const IN_CELL = new RegExp(String.raw`${GM_ONLY}|[([](?:secret|hidden|spoiler)[)\]]|🔒`, 'iu');

/**
 * Refuses a file that marks rows as secret outside a column about secrecy: in the sheet's name, a
 * title, a heading or a short cell. Such marks are not obeyed, so the rows would be public. They do
 * not matter for a row that says who sees it.
 */
export function assertNoSecrecyMarks(
  { name = '', lines }: Grid,
  columns: readonly PlacedColumn[],
  kept: readonly KeptColumn[],
  head: Line,
  dataLines: readonly Line[],
): void {
  const stating = columns.filter(({ name, opens }) => (opens ?? name) === 'visibility');
  const unstated = dataLines.filter(
    ({ cells }) => !stating.some(({ index }) => isFilled(cells[index] ?? '')),
  );
  if (unstated.length === 0) return;
  if (TITLE.test(name)) throw unclear(`The sheet's name ${quote(name)}`);
  const used = new Set([head, ...dataLines].map(({ number }) => number));
  for (const { number, cells } of lines.filter((line) => !used.has(line.number))) {
    const text = cells.find(isFilled)?.trim().slice(0, LIMITS.columnHeaderLength) ?? '';
    if ((number < head.number ? TITLE : HEADING).test(text)) throw unclear(quote(text), number);
  }
  const short = columns.filter(
    ({ holds, opens }) => !opens && holds !== 'prose' && holds !== 'visibility',
  );
  for (const { index, header } of [...short, ...kept.filter(({ isDeclared }) => !isDeclared)]) {
    const line = unstated.find(({ cells }) => IN_CELL.test(cells[index] ?? ''));
    if (line) throw unclear(quote(line.cells[index] ?? ''), line.number, header);
  }
}

function unclear(mark: string, row?: number, column?: string): Problem {
  const detail = `${mark} may mean that something is secret. Remove those words, or say who sees each row in a column headed "visibility".`;
  return fileProblem('unclear-secrecy', detail, row, column);
}
