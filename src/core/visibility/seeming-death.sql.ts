import sql, { raw, type Sql } from 'sql-template-tag';
import { rowByKey } from '../../platform/database/row-by-key.sql.js';
import { asOfPosition } from '../timeline/present.js';
import { inLiterals } from '../timeline/timeline.sql.js';
import type { OrderedScope } from './order/visible-order.js';

/**
 * Selects the `deed_id` of a beheading that the life `l` survived, although the viewer reads it as
 * one by an unknown hand or with a mortal, which nobody survives. That holds until the viewer sees
 * the character in a later deed.
 */
export function selectSeemingDeath(scope: OrderedScope, position = asOfPosition(scope)): Sql {
  const { viewer, order } = scope;
  const readable = viewer.kinds.all
    .map(({ name }) => name)
    .filter((kind) => viewer.readsDeedsOfKind(kind));
  const partsOfLife = (part: string, deed: string): Sql => sql`
    parts ${raw(part)}, ${rowByKey('deeds', `${part}.deed_id`)} ${raw(deed)}
    WHERE ${raw(part)}.campaign_id = l.campaign_id AND ${raw(part)}.character_id = l.character_id`;
  return sql`
    SELECT survived.deed_id FROM ${partsOfLife('survived', 'beheading')}
      AND survived.role = 'victim' AND survived.death IS NULL
      AND ${order.isBefore('survived.position', position)}
      AND ${viewer.seesRow('beheading')} AND NOT ${viewer.seesOpponents('beheading')}
      AND NOT EXISTS (
        SELECT FROM ${partsOfLife('later', 'later_deed')} AND later.position > survived.position
          AND later_deed.kind ${inLiterals(readable)} AND ${viewer.seesRow('later_deed')}
          AND ${viewer.seesCharacter('later_deed', 'subject_id')} AND ${viewer.seesPart('later', 'later_deed')} OFFSET 0)
    OFFSET 0`;
}

/** Whether the life `l` has had a seeming death, by the scope's date or before `position`. */
export function seemsDead(scope: OrderedScope, position?: string): Sql {
  if (scope.viewer.seesAllRows) return sql`FALSE`;
  return sql`EXISTS (${selectSeemingDeath(scope, position)})`;
}

/**
 * A subquery for the seeming deaths whose victor the viewer sees, and in which `character` has the
 * role. It has the columns that make a kill in `lives`.
 */
export function seemingKills(scope: OrderedScope, role: 'victor' | 'victim', character: Sql): Sql {
  const { campaign, viewer } = scope;
  return sql`(
    SELECT * FROM (
      SELECT d.campaign_id, d.subject_id AS character_id, (d.facts->>'victor')::uuid AS killer_id,
        d.id AS death_id, d.position AS ended
      FROM parts own, ${rowByKey('deeds', 'own.deed_id')} d
      WHERE own.campaign_id = ${campaign.id} AND own.character_id = ${character} AND own.role = ${role}
        AND NOT d.subject_id = ANY(d.dies) AND ${viewer.isIn('d.victor_audience')} OFFSET 0) l
    WHERE l.killer_id IS NOT NULL
      AND ${viewer.seesCharacter('l', 'character_id')} AND l.death_id IN (${selectSeemingDeath(scope)}))`;
}
