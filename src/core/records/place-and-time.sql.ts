import sql, { raw, type Sql } from 'sql-template-tag';
import type { StoryDate } from '../../domain/dates/story-date.js';
import { and } from '../../platform/database/db.js';
import { filterByIds, type IndexedFilter } from '../api/paging/filters.sql.js';
import type { Scope } from '../auth/scope.js';
import { isWithinPlace, selectPlacesWithin } from '../references/places.sql.js';
import { overlaps, selectOverlapping, type SpanTable } from './overlap.sql.js';

/** A table whose rows each happen at a place and span some time, as deeds and story events do. */
export interface PlacedSpanTable extends SpanTable {
  /** The column that has the place's id. */
  readonly place: string;
  /** The condition of the table's index of spans, if that index leaves some rows out. */
  readonly isInSpanIndex?: Sql;
}

/** Selects the rows, hidden ones included, at the place or within it that overlap `during`. */
export function selectAtPlace(
  scope: Scope,
  spans: PlacedSpanTable,
  placeId: string | Sql,
  during?: StoryDate,
): Sql {
  const isHere = sql`campaign_id = ${scope.campaign.id} AND ${raw(spans.place)} = here.id`;
  const rows = during
    ? selectOverlapping(spans, isHere, during)
    : sql`SELECT * FROM ${raw(spans.table)} WHERE ${isHere} OFFSET 0`;
  return sql`SELECT found.* FROM (${selectPlacesWithin(scope, placeId)}) here, LATERAL (${rows}) found`;
}

/** Keeps the rows `alias` at or within `place` that overlap `during`. Undefined if neither is given. */
export function filterByPlaceAndTime(
  scope: Scope,
  spans: PlacedSpanTable,
  alias: string,
  { place, during }: { readonly place?: string | Sql; readonly during?: StoryDate },
): IndexedFilter | undefined {
  const anywhere = and(sql`campaign_id = ${scope.campaign.id}`, spans.isInSpanIndex);
  const rows = place
    ? selectAtPlace(scope, spans, place, during)
    : during && selectOverlapping(spans, anywhere, during);
  if (!rows) return undefined;
  const matches = and(
    during && overlaps(spans, during),
    place && isWithinPlace(scope, `${alias}.${spans.place}`, place),
  );
  return filterByIds(alias, sql`SELECT id FROM (${rows}) matching`, matches);
}
