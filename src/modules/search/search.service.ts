import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import { z } from 'zod';
import type { Scope } from '../../core/auth/scope.js';
import { and } from '../../platform/database/db.js';
import { pageLimit, afterCursor } from '../../core/api/paging/keyset.sql.js';
import { decodeCursor, Page } from '../../core/api/paging/page.js';
import { asTyped, forgiving } from './ts-queries.js';
import { foundBy, hitOf, type Found } from './hit.view.js';
import type { Hit } from './hit.dto.js';
import { matchesOf } from './search.repository.js';
import { namesNear } from './names-near.js';
import type { SearchQuery } from './search.dto.js';
import { wordsAsked } from './text/words.js';

const ORDER = 'rank';
const READING = z.enum(['typed', 'forgiving']);

type Reading = z.infer<typeof READING>;

/** With no hits there is still one row, for the total. */
type Row = { total: number } & ((Found & { rank: number; entry: number }) | { id: null });

@Injectable()
export class SearchService {
  /** A query is read forgivingly only if the viewer finds nothing by it as typed. */
  async search(scope: Scope, query: SearchQuery): Promise<Page<Hit>> {
    const key = decodeCursor(query, ORDER, [READING, z.int(), z.int()]);
    if (key) return this.page(scope, query, key[0], [key[1], key[2]]);
    const page = await this.page(scope, query, 'typed');
    return page.total > 0 ? page : this.page(scope, query, 'forgiving');
  }

  private async page(
    scope: Scope,
    query: SearchQuery,
    reading: Reading,
    after?: readonly [rank: number, entry: number],
  ): Promise<Page<Hit>> {
    const { q, type } = query;
    const words = wordsAsked(q);
    const criteria = reading === 'typed' ? asTyped(q) : forgiving(q, await namesNear(scope, words));
    const rows = await scope.db.rows<Row>(sql`
      WITH matches AS (${matchesOf(scope, criteria, type)})
      SELECT * FROM (SELECT count(*) AS total FROM matches) counted LEFT JOIN (
        SELECT * FROM (
          SELECT * FROM matches WHERE ${and(after && afterCursor(ORDER, [sql`rank`, sql`entry`], after))}
          ORDER BY rank, entry ${pageLimit(query)}) m, ${foundBy(scope)}) hits ON TRUE
      ORDER BY rank, entry`);
    const hits = rows.filter((row) => row.id !== null);
    return Page.of(query, hits, rows[0]?.total ?? 0, (hit) => [
      ORDER,
      reading,
      hit.rank,
      hit.entry,
    ]).map((found) => hitOf(scope, found, words));
  }
}
