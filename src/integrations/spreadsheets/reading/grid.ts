import { LIMITS } from '../../../platform/limits.js';

/** A row that is not empty, as text, whatever kind of file it came from. */
export interface Line {
  /** As the spreadsheet shows it. */
  readonly number: number;
  readonly cells: readonly string[];
}

/** How many lines are searched for the header. */
export const HEAD_LINES = 50;
/** Past this a file has too many rows, whatever its titles and totals. */
export const MAX_LINES = LIMITS.importRows + 2 * HEAD_LINES;

export function isFilled(cell: string): boolean {
  return /[^\s\u200b\u2060]/.test(cell);
}

/** 0 is A, and 26 is AA. */
export function columnLetters(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : columnLetters(Math.floor(index / 26) - 1) + last;
}

export function columnIndex(letters: string): number {
  let number = 0;
  for (const letter of letters) number = number * 26 + letter.charCodeAt(0) - 64;
  return number - 1;
}
