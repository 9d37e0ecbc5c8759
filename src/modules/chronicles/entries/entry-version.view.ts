import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { decodeCursor, Page, type DatedQuery } from '../../../core/api/paging/page.js';
import type { Scope } from '../../../core/auth/scope.js';
import type { ReferenceMap } from '../../../core/references/reference-map.js';
import type { EntryVersion } from './entry.dto.js';
import type { EntryRecord } from './entry.record.js';
import { toEntryContent } from './entry.view.js';

/** Pages an entry's earlier versions. `saved` is each state that the viewer sees, oldest first. */
export function toVersionPage(
  scope: Scope,
  query: DatedQuery,
  saved: readonly (EntryRecord & { recordedAt: Date })[],
  people: ReferenceMap,
): Page<EntryVersion> {
  // A write that changed only hidden values makes no version, which would reveal the write.
  const versions = saved
    .map((entry) => ({ content: toEntryContent(scope, entry, people), at: entry.recordedAt }))
    .filter(({ content }, index, all) => !isDeepStrictEqual(content, all[index - 1]?.content))
    .slice(0, -1)
    .map(({ content, at }, index) => ({
      version: index + 1,
      recordedAt: at.toISOString(),
      ...content,
    }));

  const { sort = 'entry' } = query;
  const [after] = decodeCursor(query, sort, [z.int()]) ?? [];
  const rest = sort.startsWith('-')
    ? versions.filter(({ version }) => version < (after ?? Infinity)).reverse()
    : versions.filter(({ version }) => version > (after ?? 0));
  return Page.of(query, rest, versions.length, ({ version }) => [sort, version]);
}
