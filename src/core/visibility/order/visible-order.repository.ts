import { Injectable } from '@nestjs/common';
import sql, { raw, type Sql } from 'sql-template-tag';
import type { Point } from '../../../domain/dates/point.js';
import type { DeedSecret } from '../../../domain/timeline/placing/place-without-secrets.js';
import { endOf, NEVER, POINT_WIDTH } from '../../../domain/timeline/placing/position.js';
import { rowByKey } from '../../../platform/database/row-by-key.sql.js';
import type { Scope } from '../../auth/scope.js';
import { inLiterals } from '../../timeline/timeline.sql.js';

/** A visible deed that a secret may have moved. */
export interface DisplacedDeed {
  readonly id: string;
  readonly entry: number;
  /** `start` and `end` are those of the deed's date. */
  readonly start: Point;
  readonly end: Point;
  readonly notBefore: Point | null;
  /** False if a secret can have moved the deed only through its `notBefore`. */
  readonly mayBeHeld: boolean;
}

const START = sql`(d.date->>'start')::bigint`;

@Injectable()
export class VisibleOrderRepository {
  /**
   * A deed is displaced if it is not at the start of its date, or not in its order of entry there.
   * Of those, this finds the ones that are at the same point as a secret deed and tied to it, and
   * all that are placed before their dates or had to follow the present.
   */
  findDisplaced(scope: Scope): Promise<DisplacedDeed[]> {
    const { db, campaign, viewer } = scope;
    const own = sql`campaign_id = ${campaign.id}`;
    const isInTie = sql`position > s.tie AND position < s.tie || ${NEVER}`;
    return db.prepared.rows(sql`
      WITH secret AS (
        SELECT d.id, d.kind, d.after, left(d.position, ${raw(`${POINT_WIDTH}`)}) AS tie FROM ${secretDeeds(scope)} d),
      near (id, may_be_held) AS (
        SELECT tied.deed_id, TRUE FROM (
          SELECT DISTINCT p.character_id, s.tie FROM secret s, LATERAL (
            SELECT character_id FROM parts WHERE ${own} AND deed_id = s.id OFFSET 0) p) s, LATERAL (
          SELECT deed_id FROM parts WHERE ${own} AND character_id = s.character_id AND ${isInTie} OFFSET 0) tied
        UNION ALL
        SELECT after, TRUE FROM secret WHERE after IS NOT NULL
        UNION ALL
        SELECT tied.id, TRUE FROM secret s, LATERAL (
          SELECT id FROM deeds WHERE ${own} AND after = s.id
          UNION ALL
          SELECT id FROM deeds WHERE s.kind = 'prize' AND ${own} AND ${isInTie} OFFSET 0) tied
        UNION ALL
        SELECT id, TRUE FROM deeds WHERE ${own} AND kind = 'prize' AND EXISTS (SELECT FROM secret)
        UNION ALL
        SELECT id, point < ${START} FROM deeds d
        WHERE ${own} AND (point < ${START} OR not_before > ${START}) AND EXISTS (SELECT FROM secret))
      SELECT d.id, d.entry, ${START} AS start, (d.date->>'end')::bigint AS end, d.not_before, n.may_be_held
      FROM (
        SELECT ${campaign.id}::uuid AS campaign_id, id, bool_or(may_be_held) AS may_be_held
        FROM near GROUP BY id) n, ${rowByKey('deeds', 'n.id')} d
      WHERE (d.point <> ${START} OR d.position LIKE '%.%.%') AND ${viewer.seesDeed('d')}`);
  }

  /** Each start of a visible deed's date after `from`, latest first, with its first deed's entry. */
  findDateStarts(
    { db, campaign, viewer }: Scope,
    from: Point,
    to: Point,
  ): Promise<{ start: Point; entry: number }[]> {
    return db.rows(sql`
      SELECT ${START} AS start, min(d.entry) AS entry FROM deeds d
      WHERE d.campaign_id = ${campaign.id} AND d.kind <> 'birth' AND d.position > ${endOf(from)}
        AND d.position < ${endOf(to)} AND ${START} > ${from} AND ${viewer.seesDeed('d')}
      GROUP BY 1 ORDER BY 1 DESC`);
  }

  async findSecrets(scope: Scope): Promise<Map<string, DeedSecret>> {
    const { db, viewer } = scope;
    const rows = await db.rows<DeedSecret & { id: string }>(sql`
      SELECT d.id, NOT ${viewer.seesDeed('d')} AS is_hidden,
        NOT ${viewer.seesNature('d', 'subject_id')} AS is_disguised,
        ARRAY(SELECT p.character_id::text FROM parts p WHERE p.campaign_id = d.campaign_id AND p.deed_id = d.id
          AND NOT (${viewer.seesPart('p', 'd')} AND ${viewer.seesCharacter('p', 'character_id')})) AS hidden_people
      FROM ${secretDeeds(scope)} d`);
    return new Map(rows.map((row) => [row.id, row]));
  }
}

/** A subquery for the deeds of which the viewer may not know all. An index answers each part. */
function secretDeeds({ campaign, viewer }: Scope): Sql {
  const deeds = sql`SELECT * FROM deeds d WHERE campaign_id = ${campaign.id}`;
  const secret = sql`${deeds} AND ${viewer.holdsSecret('d')}`;
  if (viewer.readsMechanics) return sql`(${secret} OFFSET 0)`;
  const closedKinds = inLiterals(viewer.kinds.namesWith('onlyChangesSheet'));
  return sql`(${secret} AND kind NOT ${closedKinds} UNION ALL ${deeds} AND kind ${closedKinds} OFFSET 0)`;
}
