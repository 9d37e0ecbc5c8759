import { Injectable } from '@nestjs/common';
import sql, { type Sql } from 'sql-template-tag';
import type { Reference } from '../../core/api/fields/reference.js';
import { filterByColumns, filterByIds } from '../../core/api/paging/filters.sql.js';
import { listPage, listPages, type KeysetQuery } from '../../core/api/paging/keyset.sql.js';
import type { Page } from '../../core/api/paging/page.js';
import type { Pages } from '../../core/api/paging/pages.js';
import type { Scope } from '../../core/auth/scope.js';
import { RecordRepository } from '../../core/records/record.repository.js';
import { visibleTotal } from '../../core/records/record.sql.js';
import { typeKeysWithin } from '../../domain/relationships/relationship-types.js';
import { and } from '../../platform/database/db.js';
import { characterReferenceIn } from '../chronicles/chronicle.sql.js';
import type { CharacterRelationshipQuery, RelationshipQuery } from './relationship.dto.js';
import { RELATIONSHIPS, type RelationshipRecord } from './relationship.record.js';
import { isRelationshipInForce } from './relationship.sql.js';

export interface RelationshipRow extends RelationshipRecord {
  readonly character: Reference;
  readonly other: Reference;
}

/** In a query that this class takes, `character` and `other` must be ids. */
@Injectable()
export class RelationshipsRepository extends RecordRepository<RelationshipRecord, RelationshipRow> {
  constructor() {
    super(RELATIONSHIPS, 'r', { date: ['r.starts', 'number'] });
  }

  list(scope: Scope, query: RelationshipQuery): Promise<Page<RelationshipRow>> {
    const character = query.character === undefined ? undefined : sql`${query.character}::uuid`;
    return listPage(scope, query, this.listing(scope, query, character));
  }

  listByCharacters(
    scope: Scope,
    ids: readonly string[],
    query: CharacterRelationshipQuery,
  ): Promise<Pages<RelationshipRow>> {
    return listPages(scope, query, ids, this.listing(scope, query, sql`parent.id`));
  }

  /** Finds a character's relationships, hidden ones included: all of them, or those with `otherId`. */
  findNaming({ db, campaign }: Scope, id: string, otherId?: string): Promise<RelationshipRecord[]> {
    const other = otherId === undefined ? undefined : sql`${otherId}::uuid`;
    return db.rows(sql`
      SELECT ${this.columns} FROM relationships r
      WHERE r.campaign_id = ${campaign.id} AND r.id = ANY(ARRAY(${selectMatches(campaign.id, sql`${id}::uuid`, other)}))
      ORDER BY r.entry`);
  }

  protected override rowColumns({ viewer }: Scope): Sql {
    return sql`${this.columns}, ${characterReferenceIn(viewer, 'r.character_id')} AS "character",
      ${characterReferenceIn(viewer, 'r.other_id')} AS other`;
  }

  protected override countAll(scope: Scope): Promise<number> {
    return visibleTotal(scope, 'relationship');
  }

  private listing(scope: Scope, query: CharacterRelationshipQuery, character?: Sql): KeysetQuery {
    const other = query.other === undefined ? undefined : sql`${query.other}::uuid`;
    const types = query.type === undefined ? undefined : typeKeysWithin(query.type);
    return this.keyset(scope, query, [
      character || other
        ? filterByIds('r', selectMatches(scope.campaign.id, character, other, types))
        : types &&
          filterByColumns(
            scope.campaign.id,
            'relationships',
            'r',
            sql`r.type_key = ANY(${types}) OR r.inverse_key = ANY(${types})`,
          ),
      scope.asOf !== null && isRelationshipInForce(scope),
    ]);
  }
}

/** Selects the ids for which "character is one of `types` of other" holds, as stated or inverted. */
function selectMatches(campaignId: string, character?: Sql, other?: Sql, types?: string[]): Sql {
  const reading = (first: Sql, second: Sql, type: Sql): Sql => sql`
    SELECT id FROM relationships WHERE ${and(
      sql`campaign_id = ${campaignId}`,
      character && sql`${first} = ${character}`,
      other && sql`${second} = ${other}`,
      // Without `coalesce` the planner may read every relationship of the type.
      types && sql`coalesce(${type} = ANY(${types}), FALSE)`,
    )}`;
  return sql`${reading(sql`character_id`, sql`other_id`, sql`type_key`)}
    UNION ALL ${reading(sql`other_id`, sql`character_id`, sql`inverse_key`)}`;
}
