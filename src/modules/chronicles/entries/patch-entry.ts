import { patchAnnotations } from '../../../core/annotations/patch-annotations.js';
import type { Scope } from '../../../core/auth/scope.js';
import { resolveKnownTo } from '../../../core/visibility/known-to.js';
import { patched } from '../../../domain/patch.js';
import { atLevel, PUBLIC, secrecyOf } from '../../../domain/visibility.js';
import { distinctLinks } from '../chronicle-rules.js';
import type { EntryPatch } from './entry.dto.js';
import type { EntryRecord, Mention } from './entry.record.js';
import type { EntryReferences } from './entry.view.js';

/**
 * Applies a request to an entry. A writer may send back the entry as they read it: characters and
 * a place hidden from the writer are kept, and characters hidden from others stay hidden.
 */
export function patchEntry(
  entry: EntryRecord,
  patch: EntryPatch,
  scope: Scope,
  { people, places }: EntryReferences,
): EntryRecord {
  const { viewer } = scope;
  const { place, author, mentions, ...fields } = patch;
  const isSeen = (link: Mention): boolean =>
    viewer.sees(link) && people.get(link.character) !== null;
  const linkTo = (named: string, pointer: string, before: readonly Mention[]): Mention => {
    const character = people.required(named, pointer).id;
    const same = before.find((link) => link.character === character && isSeen(link));
    return { character, ...secrecyOf(same ?? PUBLIC) };
  };

  const { authorId, authorVisibility } = entry;
  const authors = authorId ? [{ character: authorId, ...atLevel(authorVisibility) }] : [];
  const kept = authors.find((link) => author === undefined || !isSeen(link));
  const authorLink = author ? linkTo(author, '/author', authors) : kept;
  const keptPlaceId = place === null && places.get(entry.placeId) ? null : entry.placeId;
  return patched(entry, {
    ...fields,
    ...patchAnnotations(scope, entry, patch),
    knownTo: resolveKnownTo(viewer, patch, people),
    placeId: place ? places.idToStore(place, '/place', entry.placeId) : keptPlaceId,
    authorId: authorLink?.character ?? null,
    authorVisibility: authorLink?.visibility ?? 'public',
    mentions:
      mentions &&
      distinctLinks([
        ...mentions.map((named, index) => linkTo(named, `/mentions/${index}`, entry.mentions)),
        ...entry.mentions.filter((link) => !isSeen(link)),
      ]),
  });
}
