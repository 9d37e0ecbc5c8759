import { LIMITS } from '../../platform/limits.js';
import { Problem } from '../../core/api/problems/problem.js';

/** A cell that cannot be read. The message gives the cause and the way out. */
export class CellError extends Error {}

/** A fault of the whole file, which `onError=skip` cannot step over. */
export function fileProblem(
  code: string,
  detail: string,
  row: number | null = null,
  column: string | null = null,
): Problem {
  const problems = [{ row, column, severity: 'error', code, detail }] as const;
  return new Problem('import-refused', detail, { problems });
}

const SIZES = {
  rows: LIMITS.importRows,
  columns: LIMITS.importColumns,
  cells: LIMITS.importCells,
};

export function tooMany(what: keyof typeof SIZES): Problem {
  return fileProblem(
    'too-large',
    `A spreadsheet may have at most ${SIZES[what]} ${what}. Split it.`,
  );
}

const SHOWN_LENGTH = 60;

/** The file's own text, fit for a message. */
export function quote(text: string): string {
  const shown = text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH)}…` : text;
  return JSON.stringify(shown.toWellFormed());
}
