import type { Scope } from '../../../core/auth/scope.js';
import type { ReferenceMap } from '../../../core/references/reference-map.js';
import type { ReferenceResolver } from '../../../core/references/reference-resolver.js';
import { knownToIn } from '../../../core/visibility/known-to.js';
import type { EntryPatch } from './entry.dto.js';
import type { EntryRecord } from './entry.record.js';

/** The characters and places that some entries name, as far as the viewer sees them. */
export interface EntryReferences {
  readonly people: ReferenceMap;
  readonly places: ReferenceMap;
}

/** Looks up all that the entries name, and all that a request to change them does. */
export async function lookUpEntryReferences(
  references: ReferenceResolver,
  scope: Scope,
  entries: readonly EntryRecord[],
  patch: EntryPatch = {},
): Promise<EntryReferences> {
  const people = [...entries.flatMap(characterIdsIn), ...charactersNamedIn(patch)];
  const places = [...entries.map(({ placeId }) => placeId), patch.place];
  return {
    people: await references.lookUp(scope, 'character', people),
    places: await references.lookUp(scope, 'place', places),
  };
}

/** The ids of the characters that an entry's view needs references for. */
function characterIdsIn(entry: EntryRecord): (string | null)[] {
  const { authorId, mentions } = entry;
  return [
    authorId,
    ...mentions.map(({ character }) => character),
    ...knownToIn([entry, ...mentions]),
  ];
}

/** The characters that a request names, by id or slug. */
function charactersNamedIn(patch: EntryPatch): (string | null | undefined)[] {
  const { author, mentions = [], secretMentions = [] } = patch;
  const inSecret = secretMentions.map(({ character }) => character);
  return [author, ...mentions, ...inSecret, ...knownToIn([patch, ...secretMentions])];
}
