import sql, { type Sql } from 'sql-template-tag';
import { toIndexKey } from '../../core/annotations/index-key.js';
import type { Scope } from '../../core/auth/scope.js';
import { selectOverlapping } from '../../core/records/overlap.sql.js';
import { matchesSearchName } from '../../core/records/search-name.sql.js';
import { selectPlacesWithin } from '../../core/references/places.sql.js';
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

/** The conditions on the story event `s` for a list's filters and the scope's date. */
export function storyEventConditions(scope: Scope, filter: StoryEventFilter): Condition[] {
  const { character = [], group, type, place, from, to, during, q } = filter;
  return [
    ...character.map((id) => hasPerson(scope, id)),
    group && hasPerson(scope, sql`ANY(ARRAY(${selectMembers(scope, group)}))`),
    type && sql`s.type_key = ${toIndexKey(type)}`,
    place && isAt(scope, place, during),
    !place &&
      during &&
      isAmong(
        selectOverlapping(STORY_EVENT_SPANS, sql`campaign_id = ${scope.campaign.id}`, during),
      ),
    from && sql`s.point >= ${from.start}`,
    to && sql`s.point <= ${to.end}`,
    (from ?? to) && sql`s.sort_point < ${END}`,
    q && matchesSearchName('s.search_name', q),
    hasBegun(scope),
  ];
}

/** True if the viewer sees the story event `s`, and it has begun as of the scope's date. */
export function isKnownStoryEvent(scope: Scope): Sql {
  return and(scope.viewer.seesRow('s'), hasBegun(scope));
}

/** True if the viewer may know that the character is among the people of the story event `s`. */
export function hasPerson({ campaign, viewer }: Scope, characterId: string | Sql): Sql {
  return isAmong(sql`
    SELECT story_event_id AS id FROM story_event_people p
    WHERE p.campaign_id = ${campaign.id} AND p.character_id = ${characterId} AND ${viewer.seesAudience('p')}`);
}

/** True if the story event `s` is at the place or within it, and overlaps `during` if given. */
export function isAt(scope: Scope, placeId: string | Sql, during?: StoryDate): Sql {
  return isAmong(selectStoryEventsAt(scope, placeId, during));
}

/** Selects the story events that `isAt` is true for, hidden ones included. */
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

function isAmong(events: Sql): Sql {
  return sql`s.id = ANY(ARRAY(SELECT id FROM (${events}) among))`;
}
