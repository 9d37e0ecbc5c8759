import sql, { type Sql } from 'sql-template-tag';
import { visibleTotal } from '../../core/records/records.js';
import type { Scope } from '../../core/auth/scope.js';
import { chronicleIn } from '../../modules/chronicles/chronicle-reader.js';
import type { PageType } from './page-model.js';
import { indexTitle, assignUniqueTitles, type PreferredTitle } from './titles/title.js';

/** A page that the viewer sees, and where it stands among them. */
export interface Listed {
  readonly type: PageType;
  readonly id: string;
  readonly entry: number;
}

/** The next pages in the order of entry, which starts with the index. */
export async function pagesAfter(
  scope: Scope,
  entry: number | undefined,
  count: number,
): Promise<Listed[]> {
  const index: Listed[] =
    entry === undefined ? [{ type: 'campaign', id: scope.campaign.id, entry: 0 }] : [];
  const records = await scope.db.rows<Listed>(sql`
    SELECT type, id, entry FROM page_titles t
    WHERE ${visibleIn(scope)} AND entry > ${entry ?? 0}::bigint
    ORDER BY entry LIMIT (SELECT ${count - index.length}::integer)`);
  return [...index, ...records];
}

export async function pageTotal(scope: Scope): Promise<number> {
  const chronicles = sql`SELECT count(*) FROM chronicles c WHERE ${chronicleIn(scope)}`;
  return 1 + (await visibleTotal(scope, 'character', 'place')) + (await scope.db.count(chronicles));
}

/** The titles of these records and of the index, by id. It reads only them and their namesakes. */
export async function titlesOf(scope: Scope, ids: Iterable<string>): Promise<Map<string, string>> {
  const { id, name } = scope.campaign;
  const claims = await scope.db.rows<PreferredTitle>(sql`
    SELECT t.id, t.type, t.title FROM (
      SELECT DISTINCT own.key FROM unnest(${[...new Set(ids)]}::uuid[]) wanted, LATERAL (
        SELECT key FROM page_titles WHERE campaign_id = ${id} AND id = wanted LIMIT 1) own) keys,
      LATERAL (SELECT * FROM page_titles t WHERE ${visibleIn(scope)} AND key = keys.key OFFSET 0) t
    ORDER BY t.entry`);
  return assignUniqueTitles([{ id, type: 'campaign', title: indexTitle(name) }, ...claims]);
}

// A character or a place has no subject, so for them this goes by their own visibility.
function visibleIn({ campaign, viewer }: Scope): Sql {
  return sql`t.campaign_id = ${campaign.id} AND ${viewer.seesChronicle('t')}`;
}
