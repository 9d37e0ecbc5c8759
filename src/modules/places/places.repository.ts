import { Injectable } from '@nestjs/common';
import sql, { type Sql } from 'sql-template-tag';
import { listPage } from '../../core/api/paging/keyset.sql.js';
import type { Page } from '../../core/api/paging/page.js';
import type { Scope } from '../../core/auth/scope.js';
import { RecordRepository } from '../../core/records/record.repository.js';
import { visibleTotal } from '../../core/records/record.sql.js';
import { matchesSearchName } from '../../core/records/search-name.sql.js';
import { isWithinPlace, selectChildPlaces } from '../../core/references/places.sql.js';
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
      q && hasName(scope, q),
      parent && isChildOf(scope, parent),
      within && isWithinPlace(scope, 'p.parent_id', within),
      holyGround !== undefined && sql`p.holy_ground = ${holyGround}`,
    ]);
    return listPage(scope, query, keyset);
  }

  findChildren(scope: Scope, id: string): Promise<PlaceRecord[]> {
    return this.findRecordsWhere(scope, isChildOf(scope, id));
  }

  /** Counts the levels of a place and of the places within it. */
  countLevels(scope: Scope, id: string): Promise<number> {
    return scope.db.count(sql`
      WITH RECURSIVE tree (id, level) AS (
        SELECT ${id}::uuid, 1
        UNION ALL
        SELECT child.id, level + 1 FROM tree, LATERAL (${selectChildPlaces(scope, sql`tree.id`)} OFFSET 0) child
        WHERE level <= ${LIMITS.placeDepth})
      SELECT max(level) AS count FROM tree`);
  }

  protected override countAll(scope: Scope): Promise<number> {
    return visibleTotal(scope, 'place');
  }
}

function hasName({ campaign, viewer }: Scope, q: string): Sql {
  return sql`p.id = ANY(ARRAY(
    SELECT place_id FROM place_names n WHERE n.campaign_id = ${campaign.id}
      AND ${matchesSearchName('n.search_name', q)} AND ${viewer.seesRow('n')}))`;
}

function isChildOf(scope: Scope, id: string): Sql {
  return sql`p.id = ANY(ARRAY(${selectChildPlaces(scope, id)}))`;
}
