import { Injectable } from '@nestjs/common';
import sql, { join, raw, type Sql } from 'sql-template-tag';
import type { Scope } from '../../../core/auth/scope.js';
import { and } from '../../../platform/database/db.js';
import { arrayOf } from '../../../platform/database/prepared.js';
import type { Focus } from '../finding.js';
import { lifeOf } from '../life.sql.js';
import type { Involvement } from './involvement.js';
import { listSources, type InvolvementSource } from './involvements.sql.js';

/** Each method gives the involvements that the viewer sees, in one statement. */
@Injectable()
export class InvolvementsRepository {
  findAll(scope: Scope): Promise<Involvement[]> {
    const selects = listSources(scope).map((source) => selectFrom(scope, source));
    return scope.db.rows(withLives(scope, join(selects, ' UNION ALL ')));
  }

  /** For a deed, gives those of the characters who die in it. Some may be given twice. */
  async findOf(scope: Scope, { type, ids }: Focus): Promise<Involvement[]> {
    const selects = listSources(scope).flatMap((source) => {
      const conditions = source.foundBy[type === 'deed' ? 'character' : type] ?? [];
      return conditions.map((condition) => sql`(${selectFrom(scope, source, condition)} OFFSET 0)`);
    });
    if (selects.length === 0) return [];
    const given = arrayOf(ids, 'uuid');
    const dead = sql`ARRAY(
      SELECT unnest(dies) FROM deeds WHERE campaign_id = ${scope.campaign.id} AND id = ANY(${given}))`;
    const found = sql`
      SELECT found.* FROM unnest(${type === 'deed' ? dead : given}) focus,
        LATERAL (${join(selects, ' UNION ALL ')}) found`;
    return scope.db.prepared.rows(withLives(scope, found));
  }
}

function selectFrom({ campaign }: Scope, source: InvolvementSource, condition?: Sql): Sql {
  const {
    person,
    other = 'NULL',
    record = 'NULL',
    label = 'NULL',
    from,
    to = 'NULL',
  } = source.columns;
  const columns = raw(`'${source.kind}' AS kind, ${person} AS person, (${other})::uuid AS other,
    (${record})::json AS record, (${label})::text AS label, ${from} AS from, (${to})::json AS to`);
  return sql`SELECT ${columns} FROM ${source.from}
    WHERE ${and(sql`t.campaign_id = ${campaign.id}`, source.where, condition)}`;
}

function withLives(scope: Scope, involvements: Sql): Sql {
  return sql`
    SELECT * FROM (
      SELECT i.kind, i.record, i.label, i.from, i.to, ${lifeOf(scope, sql`i.person`)} AS person,
        CASE WHEN i.other IS NOT NULL THEN ${lifeOf(scope, sql`i.other`)} END AS other
      FROM (${involvements} OFFSET 0) i OFFSET 0) involvement
    WHERE person IS NOT NULL`;
}
