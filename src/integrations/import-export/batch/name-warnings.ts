import { findNearMatches } from '../../../domain/text/near-matches.js';
import type { ImportDraft } from './import-draft.js';
import { allNames, NAME_SEPARATOR, type NamedRecord, type NameIndex } from './name-index.js';

const TWO_FULL_NAMES = /^[^\s,]+ [^\s,]+, \p{Lu}\S* \p{Lu}\S*$/u;
const PLACEHOLDER = /^\P{L}*(?:unknown|nobody|no[ -]one|none)\P{L}*$/iu;

/** Warns of new records that may have been created by mistake. */
export async function addNameWarnings(draft: ImportDraft): Promise<void> {
  await warnOfTypos(draft, draft.characters);
  await warnOfTypos(draft, draft.places);
  await warnOfTypos(draft, draft.groups);
  warnOfDoubtfulNames(draft);
}

/** Warns of each new record whose name may be a misspelling of another record's. */
async function warnOfTypos({ origins }: ImportDraft, index: NameIndex<NamedRecord>): Promise<void> {
  const { noun, stored, changed } = index;
  const created = [...changed.values()].filter(({ id }) => !stored.has(id));
  if (created.length === 0) return;
  const records = [...[...stored.values()].map((one) => changed.get(one.id) ?? one), ...created];
  for (const [later, earlier] of await findNearMatches(records.map(allNames))) {
    const [record, like] = [records[later], records[earlier]];
    const origin = record && later >= stored.size && origins.get(record.id);
    // A record with an item of its own is meant to differ from the file's other new records.
    if (!origin || !like || (origin.isOwnItem && earlier >= stored.size)) continue;
    const detail = `"${record.name}" makes a new ${noun}. Did you mean ${like.name} (${like.slug})?`;
    origin.change.warn(origin.field, 'near-match', detail);
  }
}

/** Warns of each new character created from a cell that may mean several people, or nobody. */
function warnOfDoubtfulNames({ origins, characters }: ImportDraft): void {
  for (const { id, name } of characters.changed.values()) {
    const origin = origins.get(id);
    if (!origin || origin.isOwnItem) continue;
    const warn = (detail: string): void =>
      origin.change.warn(origin.field, 'doubtful-name', `"${name}" makes ${detail}`);
    if (PLACEHOLDER.test(name)) {
      warn('a character of that name. If nobody is meant, leave the cell blank.');
    } else if (
      NAME_SEPARATOR.test(name) ||
      TWO_FULL_NAMES.test(name) ||
      characters.listsKnown(name)
    ) {
      warn(
        'one new character. Only a list, such as teachers or people, takes several, parted by ";".',
      );
    }
  }
}
