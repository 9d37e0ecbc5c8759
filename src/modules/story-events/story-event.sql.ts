import sql, { type Sql } from 'sql-template-tag';
import { toIndexKey } from '../../core/annotations/index-key.js';
import {
  filterByColumns,
  filterByIds,
  type Filter,
  type IndexedFilter,
} from '../../core/api/paging/filters.sql.js';
import type { Scope } from '../../core/auth/scope.js';
import {
  filterByPlaceAndTime,
  type PlacedSpanTable,
} from '../../core/records/place-and-time.sql.js';
import { matchesSearchName } from '../../core/records/search-name.sql.js';
import { END } from '../../domain/dates/point.js';
import { and, type Condition } from '../../platform/database/db.js';
import { selectMembers } from '../groups/membership.sql.js';
import type { StoryEventFilter } from './story-event-input.dto.js';

export const STORY_EVENT_SPANS: PlacedSpanTable = {
  table: 'story_events',
  start: 'starts',
  end: 'ends',
  place: 'place_id',
};

/** Sorts the story events `s` by date, with the undated ones last. */
export const EARLIEST_FIRST = [
  ['s.sort_point', 'number'],
  ['s.entry', 'number'],
] as const;

/** A list's filters and the scope's date, as filters of the story event `s`. */
export function toStoryEventFilters(scope: Scope, filter: StoryEventFilter): Filter[] {
  const { character = [], group, type, from, to, q } = filter;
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
    filterByPlaceAndTime(scope, STORY_EVENT_SPANS, 's', filter),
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

/** Joins the `character_id` of each person whose part in the story event `s` the viewer may know. */
export function visiblePeople({ viewer }: Scope): Sql {
  return sql`LATERAL (
    SELECT character_id FROM story_event_people p
    WHERE p.campaign_id = s.campaign_id AND p.story_event_id = s.id AND ${viewer.seesAudience('p')} OFFSET 0)`;
}

function hasBegun({ asOf }: Scope): Condition {
  return asOf !== null && sql`s.point <= ${asOf}`;
}

function byColumns({ campaign }: Scope, condition: Sql): IndexedFilter {
  return filterByColumns(campaign.id, 'story_events', 's', condition);
}
