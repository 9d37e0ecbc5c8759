import { Injectable } from '@nestjs/common';
import sql, { join, raw, type Sql } from 'sql-template-tag';
import type { Scope } from '../../../core/auth/scope.js';
import { RECORD_TABLES } from '../../../core/records/record-tables.js';
import type { ReferenceKind } from '../../../core/references/reference-map.js';
import { NEIGHBOURS, SPELLING_ORDERS } from '../../../domain/text/near-matches.js';
import { arrayOf } from '../../../platform/database/prepared.js';
import { lifeOf } from '../life.sql.js';
import type { PossibleDuplicate, SpelledName } from './duplicate-rules.js';

/** Gives the names that the viewer sees, in the order of entry. */
@Injectable()
export class SpellingsRepository {
  findAll(scope: Scope, type: ReferenceKind): Promise<SpelledName[]> {
    return scope.db.rows(inOrder(selectVisible(scope, type)));
  }

  /** Gives the names that these records may duplicate: equal ones, and the nearest in each `SPELLING_ORDERS`. */
  findAround(scope: Scope, type: ReferenceKind, ids: readonly string[]): Promise<SpelledName[]> {
    const visible = selectVisible(scope, type);
    const sides = SPELLING_ORDERS.map((order) => raw(order)).flatMap((order) => {
      const neighbours = sql`SELECT DISTINCT ON (${order}) forwards FROM (${visible}) s`;
      const limit = raw(`LIMIT ${NEIGHBOURS}`);
      return [
        sql`(${neighbours} WHERE ${order} > own.${order} ORDER BY ${order} ${limit})`,
        sql`(${neighbours} WHERE ${order} < own.${order} ORDER BY ${order} DESC ${limit})`,
      ];
    });
    // Without its ORDER BY, the last look-up may read every name through the backwards index.
    return scope.db.prepared.rows(
      inOrder(sql`
      SELECT found.* FROM (
        SELECT DISTINCT near.forwards FROM unnest(${arrayOf(ids, 'uuid')}) focus, LATERAL (
          SELECT * FROM spellings WHERE campaign_id = ${scope.campaign.id} AND id = focus OFFSET 0) own,
          LATERAL (SELECT own.forwards UNION ALL ${join(sides, ' UNION ALL ')}) near
        WHERE ${scope.viewer.seesRow('own')}) wanted,
        LATERAL (${visible} AND s.forwards = wanted.forwards ORDER BY entry, ordinal OFFSET 0) found`),
    );
  }

  /** Takes the ids of records whose names the viewer sees. A `parentId` is as it is stored. */
  async findCandidates(
    scope: Scope,
    type: ReferenceKind,
    ids: readonly string[],
  ): Promise<PossibleDuplicate[]> {
    const rows = await scope.db.rows<PossibleDuplicate & { life: object | null }>(sql`
      SELECT r.* FROM unnest(${ids}::uuid[]) wanted, LATERAL (
        SELECT id, entry, name, ${raw(type === 'place' ? 'parent_id' : 'NULL')} AS parent_id,
          ${type === 'character' ? lifeOf(scope, sql`wanted`) : sql`NULL`} AS life
        FROM ${raw(RECORD_TABLES[type])} WHERE campaign_id = ${scope.campaign.id} AND id = wanted OFFSET 0) r`);
    return rows.map(({ life, ...row }) => ({
      ...row,
      type,
      born: null,
      died: null,
      deathId: null,
      ...life,
    }));
  }
}

function selectVisible({ campaign, viewer }: Scope, type: ReferenceKind): Sql {
  return sql`SELECT * FROM spellings s
    WHERE s.campaign_id = ${campaign.id} AND s.type = ${type} AND ${viewer.seesRow('s')}`;
}

function inOrder(spellings: Sql): Sql {
  return sql`SELECT id, ordinal > 0 AS is_alias, forwards, backwards
    FROM (${spellings}) found ORDER BY entry, ordinal`;
}
