import sql, { type Sql } from 'sql-template-tag';
import type { Scope } from '../../../core/auth/scope.js';
import { entryTotal } from '../../chronicles/entries/entry.sql.js';
import type { EntryEntity } from '../../chronicles/entries/entry.entity.js';
import { and } from '../../../platform/database/db.js';
import { listPage } from '../../../core/api/paging/keyset.sql.js';
import { sortFieldOf } from '../../../core/api/paging/sort-query.js';
import type { Page } from '../../../core/api/paging/page.js';
import type { TimelineQuery } from '../chronology/timeline-query.dto.js';

export type ListedEntry = Pick<
  EntryEntity,
  'id' | 'entry' | 'point' | 'chronicleId' | 'title' | 'body' | 'date'
>;

/** More than a snippet takes. */
const OPENING_LENGTH = 1000;

/** Entries of all chronicles, with the start of each body. `query.character` must be an id. */
export function entryPage(scope: Scope, query: TimelineQuery): Promise<Page<ListedEntry>> {
  const { sort = 'date', character, from, to } = query;
  const filters = [
    character && sql`e.id = ANY(ARRAY(${entriesWith(scope, character)}))`,
    from && sql`e.point >= ${from.start}`,
    to && sql`e.point <= ${to.end} AND e.date IS NOT NULL`,
    scope.asOf !== null && sql`e.point <= ${scope.asOf}`,
  ] as const;
  // With no statistics, the planner expects a bare test of visibility to leave a single row, and
  // would sort the campaign rather than follow the index.
  const seen = sql`coalesce(${scope.viewer.seesInChronicle('e')}, FALSE)`;
  const entry = ['e.entry', 'number'] as const;
  return listPage(scope.db, query, {
    sort,
    by: sortFieldOf(sort) === 'date' ? [['e.point', 'number'], entry] : [entry],
    from: sql`entries e`,
    where: and(sql`e.campaign_id = ${scope.campaign.id}`, seen, ...filters),
    select: sql`e.id, e.entry, e.point, e.chronicle_id, e.title, e.date,
      left(e.body, ${OPENING_LENGTH}) AS body`,
    total: !filters.some(Boolean) && (() => entryTotal(scope)),
  });
}

function entriesWith({ campaign, viewer }: Scope, character: string): Sql {
  return sql`
    SELECT e.id FROM chronicles c, ${entriesOfChronicle()} e
    WHERE c.campaign_id = ${campaign.id} AND c.subject_id = ${character}
    UNION ALL
    SELECT id FROM entries WHERE campaign_id = ${campaign.id} AND author_id = ${character}
      AND author_visibility = ANY(${viewer.visibilities})
    UNION ALL
    SELECT entry_id FROM mentions m
    WHERE campaign_id = ${campaign.id} AND character_id = ${character} AND ${viewer.seesRow('m')}`;
}

function entriesOfChronicle(): Sql {
  return sql`LATERAL (
    SELECT id, visibility FROM entries WHERE campaign_id = c.campaign_id AND chronicle_id = c.id OFFSET 0)`;
}
