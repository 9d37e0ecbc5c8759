import type { ReferenceMap } from '../../../core/references/reference-resolver.js';
import type { Scope } from '../../../core/auth/scope.js';
import { toDateView } from '../../../core/api/fields/date.js';
import type { EntryContent } from './entry.dto.js';
import type { EntryRecord } from './entry.record.js';

/** The characters to look up for `contentOf`. */
export function namedIn({ authorId, mentions }: EntryRecord): (string | null)[] {
  return [authorId, ...mentions.map(({ character }) => character)];
}

export function contentOf(
  { viewer }: Scope,
  entry: EntryRecord,
  people: ReferenceMap,
): EntryContent {
  const { title, body, confidence, sources, visibility } = entry;
  const seen = entry.mentions.filter((mention) => viewer.sees(mention.visibility));
  // An earlier version may name two characters who have since been merged.
  const mentioned = people.all(seen.map(({ character }) => character));
  return {
    title,
    body,
    date: toDateView(entry.date),
    author: viewer.sees(entry.authorVisibility) ? people.get(entry.authorId) : null,
    confidence,
    sources,
    mentions: [...new Map(mentioned.map((one) => [one.id, one])).values()],
    visibility,
  };
}
