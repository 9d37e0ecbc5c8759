import type { ImportDraft } from './import-draft.js';
import { findNearMatches } from './near-matches.js';
import type { NamedRecord, NameIndex } from './name-index.js';

/** Warns of each new record that may be a known one, misspelt. */
export async function warnOfTypos(
  { origins }: ImportDraft,
  register: NameIndex<NamedRecord>,
): Promise<void> {
  const { noun, stored, changed } = register;
  const made = [...changed.values()].filter(({ id }) => !stored.has(id));
  if (made.length === 0) return;
  const records = [...[...stored.values()].map((one) => changed.get(one.id) ?? one), ...made];
  for (const [later, earlier] of await findNearMatches(records)) {
    const [record, like] = [records[later], records[earlier]];
    const origin = record && later >= stored.size && origins.get(record.id);
    // Two that each have an item of their own are meant to be two.
    if (!origin || !like || (origin.isOwnItem && earlier >= stored.size)) continue;
    const detail = `"${record.name}" makes a new ${noun}. Did you mean ${like.name} (${like.slug})?`;
    origin.change.warn(origin.field, 'near-match', detail);
  }
}
