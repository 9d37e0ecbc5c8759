import { InvalidValueError } from '../../../core/api/fields/property.js';
import type { Visibility } from '../../../domain/visibility.js';
import { fileProblem, quote } from '../../import-export/file-problems.js';
import type { Secrecy } from '../secrecy.js';
import { CellError, isFilled, type Line } from './grid.js';
import { headerKey } from './header-key.js';
import type { PlacedColumn } from './header-matcher.js';
import { parseCell } from './parse-cell.js';
import { findPolarity } from './secrecy-headers.js';

/** A cell's own words, before its column's polarity is applied. Null is a blank. */
type Answer = Secrecy | boolean | null;

/** Reads a cell of one column about secrecy. Throws InvalidValueError. */
export type SecrecyReader = (cell: string) => Secrecy | null;

const TICK = /[✓✔☑✅]/u;
const CROSS = /^\s*x\s*$/i;

/**
 * Makes the reader for a column about secrecy. A header such as "Secret" is only presumed to be
 * one, so the file is refused if any of its cells says something else.
 */
export function createSecrecyReader(column: PlacedColumn, lines: readonly Line[]): SecrecyReader {
  const { polarity, isPresumed, index, header } = column;
  const answers = new Map<string, Answer | undefined>();
  // Beside ticks a cross may be a no, and so must not publish its row.
  const doubtsCross =
    polarity?.yes === 'public' && lines.some(({ cells }) => TICK.test(cells[index] ?? ''));
  for (const { number, cells } of lines) {
    const cell = cells[index] ?? '';
    if (answers.has(cell)) continue;
    const answer = doubtsCross && CROSS.test(cell) ? undefined : readAnswer(cell, column);
    answers.set(cell, answer);
    if (answer !== undefined || !isPresumed) continue;
    const detail = `The column ${quote(header)} seems to say who sees a row, but ${quote(cell)} is not understood there. ${describeAnswers(column)} Or say what the column is, as with map=${header}:ignore.`;
    throw fileProblem('unclear-secrecy', detail, number, header);
  }
  // In a column of ticks and blanks, a blank is the only way to say no.
  const given = new Set(answers.values());
  const blank = given.has(true) && !given.has(false) ? 'not-public' : 'unticked';
  return (cell) => {
    const answer = answers.get(cell);
    if (answer === undefined) {
      throw new CellError(`${quote(cell)} is not understood here. ${describeAnswers(column)}`);
    }
    if (answer === null) return polarity?.yes === 'public' ? blank : null;
    return typeof answer === 'boolean' ? (polarity?.[answer ? 'yes' : 'no'] ?? null) : answer;
  };
}

function describeAnswers({ polarity }: PlacedColumn): string {
  return polarity ? 'Write yes or no.' : 'Write public, watchers or storyteller.';
}

/** Gives undefined for a cell that is not understood. */
function readAnswer(cell: string, { polarity, isPresumed }: PlacedColumn): Answer | undefined {
  if (!isFilled(cell)) return null;
  // Elsewhere a question mark is a blank, but an undecided row must not become public.
  if (cell.includes('?')) return undefined;
  const flag = polarity ? tryParse('flag', cell) : undefined;
  if (flag !== undefined) return flag as boolean | null;
  const key = headerKey(cell);
  const word = findPolarity(key)?.yes;
  if (word) return word;
  const level = tryParse('visibility', cell) as Visibility | null | undefined;
  // "Players" under "Hidden" may be those who see the row, or those who must not.
  const mayBeInverted = isPresumed && polarity?.yes === 'storyteller' && level !== 'storyteller';
  return mayBeInverted ? undefined : level;
}

/** Reads words such as "Watchers" or "GM only". */
export function readAudience(text: string): Secrecy | undefined {
  return (
    findPolarity(headerKey(text))?.yes ?? (tryParse('visibility', text) as Visibility | undefined)
  );
}

export function tryParse(kind: 'flag' | 'visibility', cell: string): unknown {
  try {
    return parseCell(kind, cell, { isKnown: () => false });
  } catch (error) {
    if (error instanceof InvalidValueError) return undefined;
    throw error;
  }
}
