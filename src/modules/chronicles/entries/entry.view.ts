import { uniqBy } from 'es-toolkit';
import { toDateView } from '../../../core/api/fields/date.js';
import type { Page } from '../../../core/api/paging/page.js';
import type { Scope } from '../../../core/auth/scope.js';
import type { ReferenceMap } from '../../../core/references/reference-map.js';
import { dateSpans } from '../date-spans.js';
import type { EntryRow } from './entries.repository.js';
import type { Entry, EntryContent } from './entry.dto.js';
import type { EntryRecord } from './entry.record.js';

/** The ids of the characters that an entry's view needs references for. */
export function characterIdsIn({ authorId, mentions }: EntryRecord): (string | null)[] {
  return [authorId, ...mentions.map(({ character }) => character)];
}

export function toEntryView(scope: Scope, row: EntryRow, people: ReferenceMap): Entry {
  const { id, chronicle, subject } = row;
  return { id, chronicle, subject, ...toEntryContent(scope, row, people) };
}

export function toEntryPage(scope: Scope, rows: Page<EntryRow>, people: ReferenceMap): Page<Entry> {
  const { asOf } = scope;
  const page = rows.map((row) => toEntryView(scope, row, people));
  if (asOf !== null) page.uncertain = rows.nodes.some(({ date }) => dateSpans(date, asOf));
  return page;
}

export function toEntryContent(
  { viewer }: Scope,
  entry: EntryRecord,
  people: ReferenceMap,
): EntryContent {
  const { title, body, confidence, sources, visibility } = entry;
  const mentions = entry.mentions.filter((mention) => viewer.sees(mention.visibility));
  return {
    title,
    body,
    date: toDateView(entry.date),
    author: viewer.sees(entry.authorVisibility) ? people.get(entry.authorId) : null,
    confidence,
    sources,
    // An earlier version may name two characters who have since been merged.
    mentions: uniqBy(people.all(mentions.map(({ character }) => character)), ({ id }) => id),
    visibility,
  };
}
