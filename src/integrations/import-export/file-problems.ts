import { Problem } from '../../core/api/problems/problem.js';

/** A problem with the whole file, which `onError=skip` cannot skip. */
export function fileProblem(
  code: string,
  detail: string,
  row: number | null = null,
  column: string | null = null,
): Problem {
  const problems = [{ row, column, severity: 'error', code, detail }] as const;
  return new Problem('import-refused', detail, { problems });
}

const SHOWN_LENGTH = 60;

/** Quotes text from the file for a message, and shortens long text. */
export function quote(text: string): string {
  const shown = text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH)}…` : text;
  return JSON.stringify(shown.toWellFormed());
}

/** Writes a field's name as words: `firstDeath` is "first death". */
export function toWords(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}
