import sql, { type Sql } from 'sql-template-tag';
import { filterByIds, type IndexedFilter } from '../../../core/api/paging/filters.sql.js';
import type { OrderedScope } from '../../../core/visibility/order/visible-order.js';
import { rowByKey } from '../../../platform/database/row-by-key.sql.js';
import { selectDeathOfLife } from '../../deaths/death.sql.js';
import { selectRelationshipsOf } from '../../relationships/relationship.sql.js';
import { CHARACTERS_WITH_LIVES } from './character.sql.js';
import { lifeStatus, presumedDeathPoint } from './life-status.sql.js';
import { selectMet } from './whereabouts.sql.js';

/** Keeps the characters `c` whom the other knew, and who died within the other's lifetime. */
export function isOutlivedBy(scope: OrderedScope, otherId: string): IndexedFilter {
  const survivor = sql`
    SELECT c.born_from, own.* FROM ${CHARACTERS_WITH_LIVES} LEFT JOIN LATERAL (${selectEnd(scope)}) own ON TRUE
    WHERE c.campaign_id = ${scope.campaign.id} AND c.id = ${otherId}`;
  return filterByIds(
    'c',
    sql`
    WITH survivor AS MATERIALIZED (${survivor})
    SELECT c.id FROM survivor, (
        SELECT ${scope.campaign.id}::uuid AS campaign_id, id FROM (${selectKnown(scope, otherId)}) known (id)) known,
      ${rowByKey('characters', 'known.id')} c, ${rowByKey('lives', 'c.id')} l, LATERAL (${selectEnd(scope)}) theirs
    WHERE theirs.latest >= survivor.born_from AND (survivor.point IS NULL
      OR (theirs.point, theirs.position) < (survivor.point, survivor.position))`,
  );
}

/** Selects all whom the character has met, been related to, taught or learned from by the scope's date. */
function selectKnown(scope: OrderedScope, id: string): Sql {
  const { campaign, viewer, asOf } = scope;
  const hasBegun = (start: Sql): Sql =>
    asOf === null ? sql`TRUE` : sql`coalesce(${start} <= ${asOf}, TRUE)`;
  return sql`${selectMet(scope, id)}
    UNION
    SELECT related_id FROM (${selectRelationshipsOf({ ...scope, asOf: null }, sql`${id}`)}) related
    WHERE ${hasBegun(sql`related.starts`)}
    UNION
    SELECT unnest(ARRAY[t.teacher_id, t.pupil_id]) FROM teachings t
    WHERE t.campaign_id = ${campaign.id} AND (t.teacher_id = ${id} OR t.pupil_id = ${id})
      AND ${viewer.seesAudience('t')} AND ${hasBegun(sql`(t.since->>'start')::bigint`)}`;
}

/**
 * Selects when the character `c` died, if the viewer reads them as dead: the death's `point` and
 * `position` in the viewer's order, and the `latest` point that its date allows.
 */
function selectEnd(scope: OrderedScope): Sql {
  const { order } = scope;
  return sql`
    SELECT ${order.point('d')} AS point, ${order.position('d.position')} AS position,
      (d.date->>'end')::bigint AS latest
    FROM (SELECT l.campaign_id, id FROM (${selectDeathOfLife(scope)}) died) died,
      ${rowByKey('deeds', 'died.id')} d
    UNION ALL
    SELECT point, '', point FROM (SELECT ${presumedDeathPoint(scope)} AS point) presumed
    WHERE ${lifeStatus(scope)} = 'presumed'`;
}
