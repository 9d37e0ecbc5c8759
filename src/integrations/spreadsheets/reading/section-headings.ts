import { isFilled, type Line } from './grid.js';

const NUMBER = '\\d+|[ivxl]+|one|two|three|four|five|six|seven|eight|nine|ten';
const DIVISION = 'season|series|part|chapter|act|book|volume|episode|session|arc|era|section|phase';
const HEADING = new RegExp(
  [
    `^(?:${DIVISION}) (?:${NUMBER})(?:$|[.:,] | [-–—(])`,
    String.raw`^(?:the )?(?:\d+(?:st|nd|rd|th) (?:century|millennium|season)(?: bce?| ad| ce)?|\d{3}0s)$`,
    '^(?:prologue|epilogue|npcs|player characters|secrets|spoilers|(?:gm|dm|storyteller) only)$',
    '^(?:secret|hidden|private) (?:characters|npcs|immortals|beheadings|kills|places|entries|teachers)$',
    String.raw`^[-=—–~#]{2,}.*\p{L}|\p{L}:$`,
  ].join('|'),
  'iu',
);
/** Headings that could as well name a group. */
const CAST = /^(?:immortals|mortals|watchers|villains|heroes)$/i;
/** The fence of a Markdown code block, or the line below the header of a Markdown table. */
const RULE = /^(?:(?:`{3,}|~{3,})\w*|:?-{2,}:?|={3,}|_{3,})$/;

export function isRule({ cells }: Line): boolean {
  return cells.every((cell) => !isFilled(cell) || RULE.test(cell.trim()));
}

/**
 * Whether a row only titles the rows below it. `columns` has the indexes of the columns that are
 * read, the required one first.
 */
export function isSectionHeading(
  { cells, mergedUntil = -1 }: Line,
  columns: readonly number[],
  namesGroups: boolean,
): boolean {
  const at = cells.findIndex(isFilled);
  const text = cells[at] ?? '';
  // A table that is copied from a web page may repeat a merged cell in each column.
  if (cells.some((cell) => cell !== text && isFilled(cell))) return false;
  if (columns.some((index) => index > at && index <= mergedUntil)) return true;
  const start = text.trim().slice(0, 200);
  return at <= (columns[0] ?? 0) && (HEADING.test(start) || (!namesGroups && CAST.test(start)));
}
