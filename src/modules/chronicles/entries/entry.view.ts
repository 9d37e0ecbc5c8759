import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { toAnnotationsView } from '../../../core/annotations/annotations.view.js';
import { toDateView } from '../../../core/api/fields/date.js';
import { CursorCodec } from '../../../core/api/paging/cursor-codec.js';
import { Page, type DatedQuery } from '../../../core/api/paging/page.js';
import type { Scope } from '../../../core/auth/scope.js';
import type { Unpresented } from '../../../core/prose/prose-link.dto.js';
import { toSecrecyView } from '../../../core/visibility/known-to.js';
import { distinctLinks } from '../chronicle-rules.js';
import type { EntryRow } from './entries.repository.js';
import type { EntryReferences } from './entry-references.js';
import type { Entry, EntryContent, EntryVersion } from './entry.dto.js';
import { secrecyOfAuthor, type EntryRecord } from './entry.record.js';

export function toEntryView(
  scope: Scope,
  row: EntryRow,
  references: EntryReferences,
): Unpresented<Entry> {
  const { id, chronicle, subject } = row;
  return { id, chronicle, subject, ...toEntryContent(scope, row, references) };
}

export function toEntryContent(
  scope: Scope,
  entry: EntryRecord,
  { people, places }: EntryReferences,
): Unpresented<EntryContent> {
  const { viewer } = scope;
  const { title, body, confidence } = entry;
  // An earlier version may name two characters who have since been merged.
  const mentions = distinctLinks(
    entry.mentions.flatMap((mention) => {
      const character = viewer.sees(mention) && people.get(mention.character);
      return character ? { ...mention, character: character.id, reference: character } : [];
    }),
  );
  return {
    title,
    body,
    date: toDateView(entry.date),
    place: places.get(entry.placeId),
    author: viewer.sees(secrecyOfAuthor(entry)) ? people.get(entry.authorId) : null,
    confidence,
    ...toAnnotationsView(scope, entry),
    mentions: mentions.map(({ reference }) => reference),
    secretMentions: mentions
      .filter(({ visibility }) => visibility !== 'public')
      .map((one) => ({ character: one.reference, ...toSecrecyView(viewer, one, people) })),
    ...toSecrecyView(viewer, entry, people),
  };
}

/** Pages an entry's earlier versions. `saved` is each state that the viewer sees, oldest first. */
export function toVersionPage(
  scope: Scope,
  query: DatedQuery,
  saved: readonly (EntryContent & { at: Date })[],
): Page<EntryVersion> {
  // A write that changed only hidden values makes no version, which would reveal the write.
  const versions = saved
    .map(({ at, ...content }) => ({ content, at }))
    .filter(({ content }, index, all) => !isDeepStrictEqual(content, all[index - 1]?.content))
    .slice(0, -1)
    .map(({ content, at }, index) => ({
      version: index + 1,
      recordedAt: at.toISOString(),
      ...content,
    }));

  const { sort = 'entry' } = query;
  // The order has its own name, or a version's number could probe another list as a log position.
  const cursors = new CursorCodec(scope, `versions by ${sort}`, [z.int()]);
  const [after] = cursors.decode(query) ?? [];
  const rest = sort.startsWith('-')
    ? versions.filter(({ version }) => version < (after ?? Infinity)).reverse()
    : versions.filter(({ version }) => version > (after ?? 0));
  return Page.of(query, rest, versions.length, ({ version }) => cursors.encode([version]));
}
