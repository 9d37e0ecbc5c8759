import type { ImportProblem } from '../../../core/api/problems/import-problem.dto.js';
import { quote } from '../../import-export/file-problems.js';
import type { Line } from './grid.js';
import { headerKey, shownHeader, type HeaderMatcher } from './header-matcher.js';

const ABOUT_SECRECY = /^(?:is)?(?:priva[tc]|secre[tc]|hid(?:e|den)|spoiler|gmonly|visib)/;

/** Warns of ignored columns such as "Private", since ignoring them publishes the rows they mark. */
export function warnOfSecrecyColumns(
  { number, cells }: Line,
  headers: HeaderMatcher,
): ImportProblem[] {
  return cells
    .filter((cell) => !headers.knows(cell) && ABOUT_SECRECY.test(headerKey(cell)))
    .map((cell) => ({
      row: number,
      column: shownHeader(cell),
      severity: 'warning',
      code: 'unread-secrets',
      detail: `${quote(cell)} is not read, and so hides nothing. To hide a row, write watchers or storyteller in a column headed "visibility".`,
    }));
}
