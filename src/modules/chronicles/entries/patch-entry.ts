import { patchAnnotations } from '../../../core/annotations/patch-annotations.js';
import type { Scope } from '../../../core/auth/scope.js';
import type { ReferenceMap } from '../../../core/references/reference-map.js';
import { resolveKnownTo } from '../../../core/visibility/known-to.js';
import type { Viewer } from '../../../core/visibility/viewer.js';
import { patched } from '../../../domain/patch.js';
import type { EntryPatch } from './entry.dto.js';
import { NO_AUTHOR, secrecyOfAuthor, toAuthorship, type EntryRecord } from './entry.record.js';
import type { EntryReferences } from './entry-references.js';
import { patchMentions } from './patch-mentions.js';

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
  const { place, author, mentions, secretMentions, ...fields } = patch;
  const keptPlaceId = place === null && places.get(entry.placeId) ? null : entry.placeId;
  return patched(entry, {
    ...fields,
    ...patchAnnotations(scope, entry, patch),
    ...patchAuthor(viewer, entry, author, people),
    knownTo: resolveKnownTo(viewer, patch, people),
    placeId: place ? places.idToStore(place, '/place', entry.placeId) : keptPlaceId,
    mentions: patchMentions(scope, entry.mentions, { mentions, secretMentions }, people),
  });
}

function patchAuthor(
  viewer: Viewer,
  entry: EntryRecord,
  author: EntryPatch['author'],
  people: ReferenceMap,
): Partial<EntryRecord> {
  if (author === undefined) return {};
  const isSeen = viewer.sees(secrecyOfAuthor(entry)) && people.get(entry.authorId) !== null;
  if (author === null) return isSeen ? NO_AUTHOR : {};
  const { id } = people.required(author, '/author');
  return isSeen && id === entry.authorId ? {} : toAuthorship(id);
}
