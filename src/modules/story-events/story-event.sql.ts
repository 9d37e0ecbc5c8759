import sql, { type Sql } from 'sql-template-tag';
import { toIndexKey } from '../../core/annotations/index-key.js';
import {
  filterByColumns,
  filterByIds,
  type Filter,
  type IndexedFilter,
} from '../../core/api/paging/filters.sql.js';
import type { Scope } from '../../core/auth/scope.js';
import { overlaps, selectOverlapping } from '../../core/records/overlap.sql.js';
import { matchesSearchName } from '../../core/records/search-name.sql.js';
import { isWithinPlace, selectPlacesWithin } from '../../core/references/places.sql.js';
import { END } from '../../domain/dates/point.js';
import type { StoryDate } from '../../domain/dates/story-date.js';
import { and, type Condition } from '../../platform/database/db.js';
import { selectMembers } from '../groups/membership.sql.js';
import type { StoryEventFilter } from './story-event-input.dto.js';

export const STORY_EVENT_SPANS = { table: 'story_events', start: 'starts', end: 'ends' };

/** Sorts the story events `s` by date, with the undated ones last. */
export const EARLIEST_FIRST = [
  ['s.sort_point', 'number'],
  ['s.entry', 'number'],
] as const;

/** A list's filters and the scope's date, as filters of the story event `s`. */
export function toStoryEventFilters(scope: Scope, filter: StoryEventFilter): Filter[] {
  const { character = [], group, type, place, from, to, during, q } = filter;
  const typeAndSpan = [
    type && sql`s.type_key = ${toIndexKey(type)}`,
    from && sql`s.point >= ${from.start}`,
    to && sql`s.point <= ${to.end}`,
    (from ?? to) && sql`s.sort_point < ${END}`,
    hasBegun(scope),
  ];
  return [
    ...character.map((id) => hasPerson(scope, id)),
    group && hasPerson(scope, sql`ANY(ARRAY(${selectMembers(scope, group)}))`),
    during ? isDuring(scope, during, place) : place && isAt(scope, place),
    typeAndSpan.some(Boolean) && byColumns(scope, and(...typeAndSpan)),
    q && byColumns(scope, matchesSearchName('s.search_name', q)),
  ];
}

/** True if the viewer sees the story event `s`, and it has begun as of the scope's date. */
export function isKnownStoryEvent(scope: Scope): Sql {
  return and(scope.viewer.seesRow('s'), hasBegun(scope));
}

/** Keeps the story events `s` that the viewer may know to have the character among their people. */
export function hasPerson({ campaign, viewer }: Scope, characterId: string | Sql): IndexedFilter {
  return filterByIds(
    's',
    sql`
    SELECT story_event_id FROM story_event_people p
    WHERE p.campaign_id = ${campaign.id} AND p.character_id = ${characterId} AND ${viewer.seesAudience('p')}`,
  );
}

/** Keeps the story events `s` at the place or within it. */
export function isAt(scope: Scope, placeId: string | Sql): IndexedFilter {
  const ids = sql`SELECT id FROM (${selectStoryEventsAt(scope, placeId)}) at_place`;
  return filterByIds('s', ids, isWithinPlace(scope, 's.place_id', placeId));
}

/** Selects the story events, hidden ones included, at the place or within it that overlap `during`. */
export function selectStoryEventsAt(scope: Scope, placeId: string | Sql, during?: StoryDate): Sql {
  const isHere = sql`campaign_id = ${scope.campaign.id} AND place_id = here.id`;
  const events = during
    ? selectOverlapping(STORY_EVENT_SPANS, isHere, during)
    : sql`SELECT * FROM story_events WHERE ${isHere} OFFSET 0`;
  return sql`SELECT found.* FROM (${selectPlacesWithin(scope, placeId)}) here, LATERAL (${events}) found`;
}

/** Joins the `character_id` of each person whose part in the story event `s` the viewer may know. */
export function visiblePeople({ viewer }: Scope): Sql {
  return sql`LATERAL (
    SELECT character_id FROM story_event_people p
    WHERE p.campaign_id = s.campaign_id AND p.story_event_id = s.id AND ${viewer.seesAudience('p')} OFFSET 0)`;
}

function hasBegun({ asOf }: Scope): Condition {
  return asOf !== null && sql`s.point <= ${asOf}`;
}

function isDuring(scope: Scope, during: StoryDate, placeId?: string): IndexedFilter {
  const events = placeId
    ? selectStoryEventsAt(scope, placeId, during)
    : selectOverlapping(STORY_EVENT_SPANS, sql`campaign_id = ${scope.campaign.id}`, during);
  const matches = and(
    overlaps(STORY_EVENT_SPANS, during),
    placeId && isWithinPlace(scope, 's.place_id', placeId),
  );
  return filterByIds('s', sql`SELECT id FROM (${events}) overlapping_event`, matches);
}

function byColumns({ campaign }: Scope, condition: Sql): IndexedFilter {
  return filterByColumns(campaign.id, 'story_events', 's', condition);
}
