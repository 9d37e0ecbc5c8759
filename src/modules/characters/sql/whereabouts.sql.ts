import sql, { type Sql } from 'sql-template-tag';
import { filterByIds, type IndexedFilter } from '../../../core/api/paging/filters.sql.js';
import { overlaps } from '../../../core/records/overlap.sql.js';
import { selectAtPlace } from '../../../core/records/place-and-time.sql.js';
import { isWithinPlace, selectPlacesWithin } from '../../../core/references/places.sql.js';
import type { OrderedScope } from '../../../core/visibility/order/visible-order.js';
import { UNKNOWN_DATE, type StoryDate } from '../../../domain/dates/story-date.js';
import { and } from '../../../platform/database/db.js';
import { rowByKey } from '../../../platform/database/row-by-key.sql.js';
import { DEED_SPANS } from '../../deeds/deed-filter.sql.js';
import { visibleIn } from '../../deeds/deed.sql.js';
import {
  hasPerson,
  isKnownStoryEvent,
  STORY_EVENT_SPANS,
  visiblePeople,
} from '../../story-events/story-event.sql.js';

/** Keeps the characters `c` who share a story event, a deed or a duel with the other. */
export function hasMet(scope: OrderedScope, otherId: string): IndexedFilter {
  return filterByIds(
    'c',
    sql`SELECT id FROM (${selectMet(scope, otherId)}) met (id) WHERE id <> ${otherId}`,
  );
}

/** Selects the people of the character's story events, deeds and duels, the character included. */
export function selectMet(scope: OrderedScope, otherId: string): Sql {
  const { campaign, viewer } = scope;
  const own = sql`campaign_id = ${campaign.id}`;
  return selectPeopleOf(scope, {
    storyEvents: sql`SELECT * FROM story_events s WHERE ${own} AND ${hasPerson(scope, otherId).condition}`,
    deeds: sql`
      SELECT d.* FROM parts p, ${rowByKey('deeds', 'p.deed_id')} d
      WHERE p.campaign_id = ${campaign.id} AND p.character_id = ${otherId} AND ${viewer.seesPart('p', 'd')}`,
    duels: sql`SELECT * FROM duels WHERE ${own} AND fighter_ids @> ARRAY[${otherId}::uuid]`,
  });
}

/**
 * Keeps the characters `c` whom a story event, a deed or a duel puts at the place or within it, at
 * some time in `during` if that is given.
 */
export function wasAt(scope: OrderedScope, placeId: string, during?: StoryDate): IndexedFilter {
  const own = sql`campaign_id = ${scope.campaign.id}`;
  const places = sql`(${selectPlacesWithin(scope, placeId)}) here`;
  const people = selectPeopleOf(scope, {
    storyEvents: selectAtPlace(scope, STORY_EVENT_SPANS, placeId, during),
    deeds: selectAtPlace(scope, DEED_SPANS, placeId, during),
    duels: sql`
      SELECT u.* FROM ${places}, LATERAL (
        SELECT DISTINCT campaign_id, duel_id FROM exchanges WHERE ${own} AND place_id = here.id) x,
        ${rowByKey('duels', 'x.duel_id')} u
      WHERE ${and(during && isDuelDuring(during))}`,
  });
  const matches = sql`EXISTS (SELECT FROM (${selectWhereabouts(scope, during)}) been
    WHERE ${isWithinPlace(scope, 'been.place_id', placeId)})`;
  return filterByIds('c', people, matches);
}

/** The reverse of `wasAt`: selects the stored `place_id` of all that puts the character `c` somewhere. */
export function selectWhereabouts(scope: OrderedScope, during?: StoryDate): Sql {
  const { viewer } = scope;
  const isOwn = sql`p.campaign_id = c.campaign_id AND p.character_id = c.id`;
  return sql`
    SELECT s.place_id FROM story_event_people p, ${rowByKey('story_events', 'p.story_event_id')} s
    WHERE ${and(isOwn, viewer.seesAudience('p'), isKnownStoryEvent(scope), during && overlaps(STORY_EVENT_SPANS, during))}
    UNION
    SELECT d.place FROM parts p, ${rowByKey('deeds', 'p.deed_id')} d
    WHERE ${and(isOwn, visibleIn(scope), viewer.seesPart('p', 'd'), during && overlaps(DEED_SPANS, during))}
    UNION
    SELECT x.place_id FROM (SELECT * FROM duels WHERE fighter_ids @> ARRAY[c.id] OFFSET 0) u, LATERAL (
      SELECT place_id FROM exchanges WHERE campaign_id = u.campaign_id AND duel_id = u.id OFFSET 0) x
    WHERE ${and(sql`u.campaign_id = c.campaign_id`, isKnownDuel(scope), during && isDuelDuring(during))}`;
}

function isDuelDuring({ start, end }: StoryDate): Sql {
  return sql`u.date_from <= ${end} AND (u.date->>'end')::bigint >= ${start}
    AND u.date->>'value' <> ${UNKNOWN_DATE.value}`;
}

/** A challenge brings nobody together. */
function isKnownDuel({ viewer, asOf }: OrderedScope): Sql {
  return and(
    sql`NOT u.is_challenge`,
    viewer.seesAudience('u'),
    asOf !== null && sql`u.date_from <= ${asOf}`,
  );
}

/**
 * Selects all whom the viewer knows to have a part in one of the selected rows, as of the scope's
 * date, once for each part.
 */
function selectPeopleOf(
  scope: OrderedScope,
  { storyEvents, deeds, duels }: Record<'storyEvents' | 'deeds' | 'duels', Sql>,
): Sql {
  const { viewer } = scope;
  return sql`
    SELECT person.character_id FROM (${storyEvents} OFFSET 0) s, ${visiblePeople(scope)} person
    WHERE ${isKnownStoryEvent(scope)}
    UNION ALL
    SELECT p.character_id FROM (${deeds} OFFSET 0) d, LATERAL (
      SELECT * FROM parts WHERE campaign_id = d.campaign_id AND deed_id = d.id OFFSET 0) p
    WHERE ${visibleIn(scope)} AND ${viewer.seesPart('p', 'd')}
    UNION ALL
    SELECT unnest(u.fighter_ids) FROM (${duels} OFFSET 0) u
    WHERE ${isKnownDuel(scope)}`;
}
