import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import { listPage } from '../../core/api/paging/keyset.sql.js';
import type { Page } from '../../core/api/paging/page.js';
import type { Scope } from '../../core/auth/scope.js';
import { RecordRepository } from '../../core/records/record.repository.js';
import { visibleTotal } from '../../core/records/record.sql.js';
import { matchesSearchName } from '../../core/records/search-name.sql.js';
import type { PlaceQuery } from './place.dto.js';
import { PLACES, type PlaceRecord } from './place.record.js';

@Injectable()
export class PlacesRepository extends RecordRepository<PlaceRecord> {
  constructor() {
    super(PLACES, 'p', { name: ['p.sort_name', 'text'] });
  }

  list(scope: Scope, query: PlaceQuery): Promise<Page<PlaceRecord>> {
    const { q, holyGround } = query;
    const keyset = this.keyset(scope, query, [
      q && matchesSearchName('p.search_name', q),
      holyGround !== undefined && sql`p.holy_ground = ${holyGround}`,
    ]);
    return listPage(scope, query, keyset);
  }

  protected override countAll(scope: Scope): Promise<number> {
    return visibleTotal(scope, 'place');
  }
}
