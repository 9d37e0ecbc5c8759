import sql from 'sql-template-tag';
import type { Scope } from '../../../core/auth/scope.js';
import type { Point } from '../../../domain/dates/point.js';
import { rowByKey } from '../../../platform/database/row-by-key.sql.js';
import { charactersIn } from '../../../domain/timeline/deed.js';
import { endOf } from '../../../domain/timeline/placing/position.js';
import type { KnownDeed } from './known-facts.js';

/**
 * A deed that was pushed past the start of its span shows the date of what pushed it. Where the
 * viewer knows of nothing on that date, it is shown where the deeds that they do know would put it.
 */
export async function atKnownPoints(
  { db, campaign, viewer }: Scope,
  deeds: readonly KnownDeed[],
): Promise<readonly KnownDeed[]> {
  const pushed = deeds
    .filter(({ point, date }) => point > date.start)
    .map((deed) => ({
      id: deed.id,
      undated: deed.notBefore !== null,
      people: charactersIn(deed),
      unknown: Object.keys(deed.slugs).filter((id) => !charactersIn(deed).includes(id)),
      span: endOf(deed.date.start - 1),
      tie: endOf(deed.point - 1),
      position: deed.position,
    }));
  if (pushed.length === 0) return deeds;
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
  const points = new Map(rows.map(({ id, point }) => [id, point]));
  return deeds.map((deed) =>
    points.has(deed.id) ? { ...deed, point: points.get(deed.id) ?? deed.date.start } : deed,
  );
}
