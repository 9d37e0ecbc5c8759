import sql, { raw, type Sql } from 'sql-template-tag';
import type { Scope } from '../auth/scope.js';
import type { SluggedKind } from '../records/record-kind.js';
import { namesRecordFor, selectBySlug, slugsWithRecords } from '../slugs/record-slugs.sql.js';

/*
 * A record can name a place by the id of another that was merged into it. A duel always keeps that
 * id, and so does any record if the merged place was more secret: the id then leads to the place
 * only for those who saw it. So compare a column with these selections, and not with a single id.
 */

const PLACE: SluggedKind = { name: 'place', isVisible: (viewer, alias) => viewer.seesRow(alias) };

/** Selects each `id` that leads the viewer to the place: its own, and those of merged places. */
function selectPlaceIds(scope: Scope, id: string | Sql): Sql {
  return sql`SELECT ${id}::uuid AS id UNION ALL
    SELECT s.slug::uuid FROM ${slugsWithRecords(scope, PLACE)} AND s.id = ${id}
      AND s.slug ~ '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$' AND ${namesRecordFor(scope.viewer, PLACE)}`;
}

/** Selects the `id` of each place that the viewer sees directly within the place. */
export function selectChildPlaces(scope: Scope, id: string | Sql): Sql {
  return sql`SELECT child.id FROM (${selectPlaceIds(scope, id)}) own, LATERAL (
    SELECT id FROM places child
    WHERE campaign_id = ${scope.campaign.id} AND parent_id = own.id AND ${scope.viewer.seesRow('child')}
    OFFSET 0) child`;
}

/**
 * Selects each `id` of a place and of all the places within it that the viewer sees. A hidden place
 * is not searched, since the places within it have no parent for this viewer.
 */
export function selectPlacesWithin(scope: Scope, id: string | Sql): Sql {
  return sql`
    WITH RECURSIVE enclosed (id) AS (
      SELECT ${id}::uuid
      UNION
      SELECT child.id FROM enclosed, LATERAL (${selectChildPlaces(scope, sql`enclosed.id`)} OFFSET 0) child)
    SELECT own.id FROM enclosed, LATERAL (${selectPlaceIds(scope, sql`enclosed.id`)} OFFSET 0) own`;
}

/**
 * The reverse of `selectPlacesWithin`: selects the `id` of the place that a stored id leads the
 * viewer to, and of all the places that it lies within.
 */
export function selectEnclosingPlaces(scope: Scope, storedId: Sql): Sql {
  const columns = sql`named.id, named.parent_id`;
  const selectPlace = (id: Sql): Sql => sql`
    SELECT * FROM (
      SELECT ${columns} FROM places named
      WHERE campaign_id = ${scope.campaign.id} AND named.id = ${id} AND ${scope.viewer.seesRow('named')}
      UNION ALL (${selectBySlug(scope, PLACE, sql`${id}::text`, columns)})) found
    WHERE ${id} IS NOT NULL LIMIT 1`;
  return sql`
    WITH RECURSIVE enclosing AS (
      (${selectPlace(storedId)})
      UNION
      SELECT parent.* FROM enclosing, LATERAL (${selectPlace(sql`enclosing.parent_id`)}) parent)
    SELECT id FROM enclosing`;
}

/** Whether `column` names the place or one within it. An index on the column answers this. */
export function isWithinPlace(scope: Scope, column: string, id: string | Sql): Sql {
  return sql`${raw(column)} = ANY(ARRAY(${selectPlacesWithin(scope, id)}))`;
}
