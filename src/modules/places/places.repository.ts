import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import { listPage } from '../../core/api/paging/keyset.sql.js';
import type { Page } from '../../core/api/paging/page.js';
import type { Scope } from '../../core/auth/scope.js';
import { RecordRepository } from '../../core/records/record.repository.js';
import { visibleTotal } from '../../core/records/record.sql.js';
import { matchesSearchName } from '../../core/records/search-name.sql.js';
import { isWithinPlace } from '../../core/references/places.sql.js';
import { LIMITS } from '../../platform/limits.js';
import type { PlaceQuery } from './place.dto.js';
import { PLACES, type PlaceRecord } from './place.record.js';

@Injectable()
export class PlacesRepository extends RecordRepository<PlaceRecord> {
  constructor() {
    super(PLACES, 'p', { name: ['p.sort_name', 'text'] });
  }

  /** The query's `parent` and `within` must be ids. */
  list(scope: Scope, query: PlaceQuery): Promise<Page<PlaceRecord>> {
    const { q, parent, within, holyGround } = query;
    const keyset = this.keyset(scope, query, [
      q && matchesSearchName('p.search_name', q),
      parent && sql`p.parent_id = ${parent}`,
      within && isWithinPlace(scope, 'p.parent_id', within),
      holyGround !== undefined && sql`p.holy_ground = ${holyGround}`,
    ]);
    return listPage(scope, query, keyset);
  }

  findChildren(scope: Scope, id: string): Promise<PlaceRecord[]> {
    return this.findWhere(scope, sql`p.parent_id = ${id}`);
  }

  /** Gives the ids of a place and of all the places that it lies within, the nearest first. */
  async findAncestorIds({ db, campaign }: Scope, id: string): Promise<string[]> {
    const rows = await db.rows<{ id: string }>(sql`
      WITH RECURSIVE chain (id) AS (
        SELECT ${id}::uuid
        UNION
        SELECT (SELECT parent_id FROM places WHERE campaign_id = ${campaign.id} AND id = chain.id)
        FROM chain)
      SELECT id FROM chain WHERE id IS NOT NULL`);
    return rows.map((row) => row.id);
  }

  /** Counts the levels of a place and of the places within it. */
  countLevels({ db, campaign }: Scope, id: string): Promise<number> {
    return db.count(sql`
      WITH RECURSIVE tree (id, level) AS (
        SELECT ${id}::uuid, 1
        UNION ALL
        SELECT child.id, level + 1 FROM tree, LATERAL (
          SELECT id FROM places WHERE campaign_id = ${campaign.id} AND parent_id = tree.id OFFSET 0) child
        WHERE level <= ${LIMITS.placeDepth})
      SELECT max(level) AS count FROM tree`);
  }

  protected override countAll(scope: Scope): Promise<number> {
    return visibleTotal(scope, 'place');
  }
}
