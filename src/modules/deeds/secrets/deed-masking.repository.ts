import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import type { Scope } from '../../../core/auth/scope.js';
import { stateBefore } from '../../../core/timeline/timeline.sql.js';
import type { Point } from '../../../domain/dates/point.js';
import type { CharacterState } from '../../../domain/rules/character-state.js';
import { type PlacedDeed, charactersIn } from '../../../domain/timeline/deed.js';
import { endOf } from '../../../domain/timeline/placing/position.js';
import type { CharacterPosition } from '../../../domain/timeline/timeline-source.js';
import { rowByKey } from '../../../platform/database/row-by-key.sql.js';

@Injectable()
export class DeedMaskingRepository {
  /** Each character's state just before the position, in the order given. */
  async findStates(
    { db, campaign }: Scope,
    positions: readonly CharacterPosition[],
  ): Promise<(CharacterState | null)[]> {
    if (positions.length === 0) return [];
    const rows = await db.rows<{ state: CharacterState | null }>(sql`
      SELECT ${stateBefore(campaign.id, sql`m.id`, sql`m.position`)} AS state
      FROM unnest(${positions.map(({ character }) => character)}::uuid[],
        ${positions.map(({ position }) => position)}::text[]) WITH ORDINALITY m (id, position, mark)
      ORDER BY m.mark`);
    return rows.map(({ state }) => state);
  }

  /** By deed id: the point to which the deeds that the viewer sees would push it, if any would. */
  async findVisiblePoints(
    { db, campaign, viewer }: Scope,
    deeds: readonly PlacedDeed[],
  ): Promise<Map<string, Point | null>> {
    if (deeds.length === 0) return new Map();
    const pushed = deeds.map((deed) => ({
      id: deed.id,
      undated: deed.notBefore !== null,
      people: charactersIn(deed),
      unknown: Object.keys(deed.slugs).filter((id) => !charactersIn(deed).includes(id)),
      span: endOf(deed.date.start - 1),
      tie: endOf(deed.point - 1),
      position: deed.position,
    }));
    const explains = sql`e.campaign_id = ${campaign.id} AND e.position < m.position
      AND e.point = (e.date->>'start')::bigint AND ${viewer.seesDeed('e')}`;
    const rows = await db.rows<{ id: string; point: Point | null }>(sql`
      SELECT m.id, coalesce(
        (SELECT e.point FROM deeds e WHERE ${explains} AND e.position > m.tie
          AND (e.subject_id = ANY(m.unknown)) IS NOT TRUE ORDER BY e.position LIMIT 1),
        (SELECT e.point FROM deeds e WHERE m.undated AND ${explains} AND e.position > m.span
          AND e.kind <> 'birth' ORDER BY e.position DESC LIMIT 1),
        (SELECT max(e.point) FROM parts p, ${rowByKey('deeds', 'p.deed_id')} e
          WHERE p.campaign_id = ${campaign.id} AND p.character_id = ANY(m.people) AND p.position > m.span
            AND (p.landmark IS NOT NULL OR p.character_id = m.people[1])
            AND ${explains} AND ${viewer.seesPart('p', 'e')})) AS point
      FROM json_to_recordset(${JSON.stringify(pushed)}) m (
        id uuid, undated boolean, people uuid[], unknown uuid[], span text, tie text, position text)`);
    return new Map(rows.map(({ id, point }) => [id, point]));
  }
}
