/** The words that a victor's cell may hold in place of a name. */
export const UNKNOWN = 'unknown';
export const NOBODY = 'nobody';
const MEANINGS = new Map([
  ['unknown', UNKNOWN],
  ['nobody', NOBODY],
  ['none', NOBODY],
  ['no one', NOBODY],
  ['no-one', NOBODY],
]);
export const VICTOR_WORDS = [...MEANINGS.keys()];

/** Follows one of those words if it is a character's slug after all. */
const SUFFIX = ' (character)';

export function writeVictor(name: string): string {
  return findMeaning(name) ? name + SUFFIX : name;
}

/** Gives `UNKNOWN` or `NOBODY` as the `word`, or else the `name` of a character. */
export function readVictor(cell: string): { word: string } | { name: string } {
  const word = findMeaning(cell);
  if (word) return { word };
  const bare = cell.endsWith(SUFFIX) ? cell.slice(0, -SUFFIX.length) : cell;
  return { name: findMeaning(bare) ? bare : cell };
}

/** The word may be in parentheses, or end in a stop or a question mark. */
function findMeaning(text: string): string | undefined {
  return MEANINGS.get(text.toLowerCase().replace(/^\((.*)\)$|[.?]$/, '$1'));
}
