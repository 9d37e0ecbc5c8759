import { InvalidValueError } from '../../../core/api/fields/property.js';
import type { ImportProblem } from '../../../core/api/problems/import-problem.dto.js';
import type { Problem } from '../../../core/api/problems/problem.js';
import { LIMITS } from '../../../platform/limits.js';
import { fileProblem } from '../../import-export/file-problems.js';

/** A non-empty row of a CSV file or a workbook, with every cell as text. */
export interface Line {
  /** The row number that a spreadsheet program shows. */
  readonly number: number;
  readonly cells: readonly string[];
  /** The cells of a workbook that cannot be read, by index. */
  readonly faults?: ReadonlyMap<number, CellError>;
  readonly isHidden?: boolean;
  /** The index of the last cell that a cell merged across columns covers. */
  readonly mergedUntil?: number;
}

/** What was read of a CSV file or a worksheet. */
export interface Grid {
  /** A worksheet's name. */
  readonly name?: string;
  readonly lines: readonly Line[];
  readonly hiddenColumns?: ReadonlySet<number>;
  readonly problems?: readonly ImportProblem[];
}

/** How many lines are searched for the header. */
export const HEAD_LINES = 50;
/** A file with more lines has too many rows, even allowing for titles and totals. */
export const MAX_LINES = LIMITS.importRows + 2 * HEAD_LINES;

const SIZES = { rows: LIMITS.importRows, columns: LIMITS.importColumns, cells: LIMITS.importCells };

export function tooMany(what: keyof typeof SIZES): Problem {
  const detail = `A spreadsheet may have at most ${SIZES[what]} ${what}. Split it.`;
  return fileProblem('too-large', detail);
}

/** A cell that cannot be parsed. The message tells the user the cause and the remedy. */
export class CellError extends InvalidValueError {}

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
