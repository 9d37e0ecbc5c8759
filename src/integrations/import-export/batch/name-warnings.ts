import type { ImportDraft } from './import-draft.js';

const LIST = /[;|]| & | and /i;
const PLACEHOLDER = /^\P{L}*(?:unknown|nobody|no[ -]one|none)\P{L}*$/iu;

/** Warns of each new character who was only named, in words that may mean several people or none. */
export function warnOfDoubtfulNames({ origins, characters }: ImportDraft): void {
  // One name may well hold a comma, as in "Robert, Earl of Leicester".
  const listsKnown = (name: string): boolean =>
    name.includes(',') &&
    name.split(',').every((part) => characters.findMatches(part.trim()).length > 0);

  for (const { id, name } of characters.changed.values()) {
    const origin = origins.get(id);
    if (!origin || origin.isOwnItem) continue;
    const warn = (detail: string): void =>
      origin.change.warn(origin.field, 'doubtful-name', `"${name}" makes ${detail}`);
    if (PLACEHOLDER.test(name)) {
      warn('a character of that name. If nobody is meant, leave the cell blank.');
    } else if (LIST.test(name) || listsKnown(name)) {
      warn('one new character. Only teachers and partners take several, parted by ";".');
    }
  }
}
