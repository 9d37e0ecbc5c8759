import { tallied, withoutStatistics } from './first-release/tables.js';
import { OneWayMigration } from './one-way-migration.js';

const STATEMENTS = `
CREATE TABLE story_events (
  campaign_id       uuid NOT NULL,
  id                uuid NOT NULL,
  entry             bigint NOT NULL,
  entry_by_audience json,
  tags              json NOT NULL,
  sources           json NOT NULL,
  fields            json NOT NULL,
  title             text NOT NULL,
  search_name       text COLLATE "C" NOT NULL,
  type              text,
  type_key          text COLLATE "C",
  date              json NOT NULL,
  until             json,
  point             bigint NOT NULL,
  sort_point        bigint NOT NULL,
  starts            bigint NOT NULL,
  ends              bigint NOT NULL,
  place_id          uuid,
  people            json NOT NULL,
  body              text,
  storyteller_notes text,
  external_ids      json NOT NULL,
  visibility        text NOT NULL,
  known_to          uuid[] NOT NULL,
  tally             text GENERATED ALWAYS AS ('story-event ' || audience_of(visibility, known_to)::text) STORED,
  PRIMARY KEY (campaign_id, id)
);
CREATE INDEX story_events_by_entry ON story_events (campaign_id, entry);
CREATE INDEX story_events_by_date ON story_events (campaign_id, point, entry);
CREATE INDEX story_events_by_sort_point ON story_events (campaign_id, sort_point, entry);
CREATE INDEX story_events_by_type ON story_events (campaign_id, type_key, sort_point, entry)
  WHERE type_key IS NOT NULL;
CREATE INDEX story_events_by_place ON story_events (campaign_id, place_id) WHERE place_id IS NOT NULL;
CREATE INDEX story_events_by_title ON story_events USING gin (search_name gin_trgm_ops);

CREATE TABLE story_event_people (
  campaign_id    uuid NOT NULL,
  story_event_id uuid NOT NULL,
  ordinal        integer NOT NULL,
  character_id   uuid NOT NULL,
  visibility     text NOT NULL,
  known_to       uuid[] NOT NULL,
  audience       tsquery NOT NULL DEFAULT 'public',
  PRIMARY KEY (campaign_id, story_event_id, ordinal)
);
CREATE INDEX story_event_people_by_character ON story_event_people (campaign_id, character_id);

${tallied('story_events')}
${withoutStatistics('story_events', 'story_event_people')}

CREATE INDEX story_events_by_span
  ON story_events (campaign_id, greatest(10, length((ends - starts)::text)), starts)
  WHERE ends - starts < 8000000000000000;
CREATE INDEX story_events_by_place_and_span
  ON story_events (campaign_id, place_id, greatest(10, length((ends - starts)::text)), starts)
  WHERE place_id IS NOT NULL AND ends - starts < 8000000000000000;
CREATE INDEX deeds_by_place_and_span ON deeds (
    campaign_id, place,
    greatest(10, length(((date->>'end')::bigint - (date->>'start')::bigint)::text)),
    ((date->>'start')::bigint))
  WHERE place IS NOT NULL AND (date->>'end')::bigint - (date->>'start')::bigint < 8000000000000000;

-- Where most rows share one place, statistics would have the planner scan them all for any other.
ALTER TABLE deeds ALTER place SET STATISTICS 0;
ALTER TABLE story_events ALTER place_id SET STATISTICS 0;

ALTER TABLE entries ADD place_id uuid;
CREATE INDEX entries_by_place ON entries (campaign_id, place_id) WHERE place_id IS NOT NULL;
`;

/** Adds story events, an entry's place, and the indexes that `selectOverlapping` reads. */
export class StoryEvents1798776000000 extends OneWayMigration {
  protected readonly statements = STATEMENTS;
}
