import { LIMITS } from '../../../platform/limits.js';
import { quote } from '../../import-export/file-problems.js';
import { strictest, type Secrecy } from '../secrecy.js';
import { CellError } from './grid.js';
import { headerKey } from './header-key.js';
import { parseCell, type CellOptions } from './parse-cell.js';
import { readAudience, tryParse } from './secrecy-columns.js';

const NOBODY = /^(?:nobody|noone|none)$/;

interface KnownTo {
  readonly names: readonly string[] | null;
  /** What the cell says besides names, as with "Watchers" or "GM only". */
  readonly secrecy: Secrecy | null;
}

/** Reads a list of those who know a secret, in which a role may stand among the characters. */
export function readKnownTo(cell: string, options: CellOptions): KnownTo {
  if (cell.includes('?') || typeof tryParse('flag', cell) === 'boolean') {
    if (!options.isKnown('character', cell)) {
      throw new CellError(`${quote(cell)} does not say who knows. Name the characters.`);
    }
  }
  const listed = (parseCell('characters', cell, options) ?? []) as readonly string[];
  const levels = listed.map((name) => {
    const level = NOBODY.test(headerKey(name)) ? 'storyteller' : readAudience(name);
    return level && !options.isKnown('character', name) ? level : null;
  });
  const names = listed.filter((_name, index) => !levels[index]);
  if (names.length > LIMITS.knownTo) {
    throw new CellError(`At most ${LIMITS.knownTo} characters can know one secret.`);
  }
  return { names: names.length > 0 ? names : null, secrecy: strictest(...levels) };
}

/** A row that says who knows it, and not what the secret is, is itself the secret if it is new. */
export function hideIfOnlyKnown(cells: Record<string, unknown>, column: string): void {
  // In a file of characters, `knownTo` is the character's and says nothing of their killer.
  const ofVictor = 'character' in cells ? cells.killerVisibility : cells.victorVisibility;
  const hasInnerSecret =
    column === 'visibility' && (Boolean(cells.publicKind) || (ofVictor ?? 'public') !== 'public');
  if (!hasInnerSecret) cells[column] ??= 'unticked';
}
