import { withoutStatistics } from './tables.js';

export const DUELS = `
  CREATE TABLE duels (
    campaign_id    uuid NOT NULL,
    id             uuid NOT NULL,
    entry          bigint NOT NULL,
    date           json NOT NULL,
    date_from      bigint NOT NULL,
    seed           text NOT NULL,
    visibility     text NOT NULL,
    fighters       json NOT NULL,
    fighter_ids    uuid[] NOT NULL,
    standing       json NOT NULL,
    outcome        text,
    beheading_id   uuid,
    adjustment_ids uuid[] NOT NULL,
    warnings       json NOT NULL,
    PRIMARY KEY (campaign_id, id)
  );
  CREATE INDEX duels_by_entry ON duels (campaign_id, entry);
  CREATE INDEX duels_by_date ON duels (campaign_id, date_from, entry);
  CREATE INDEX duels_by_beheading ON duels (campaign_id, beheading_id) WHERE beheading_id IS NOT NULL;
  CREATE INDEX duels_by_fighter ON duels USING gin (fighter_ids);
  CREATE INDEX duels_by_adjustment ON duels USING gin (adjustment_ids);

  CREATE TABLE exchanges (
    campaign_id  uuid NOT NULL,
    duel_id      uuid NOT NULL,
    number       integer NOT NULL,
    round        integer NOT NULL,
    kind         text NOT NULL,
    character_id uuid,
    move         text,
    target_id    uuid,
    details      json NOT NULL,
    place_id     uuid,
    rolls        json NOT NULL,
    steps        json NOT NULL,
    warnings     json NOT NULL,
    PRIMARY KEY (campaign_id, duel_id, number)
  );
  CREATE INDEX exchanges_by_place ON exchanges (campaign_id, place_id) WHERE place_id IS NOT NULL;

  CREATE TABLE engagements (
    campaign_id  uuid NOT NULL,
    duel_id      uuid NOT NULL,
    character_id uuid NOT NULL,
    PRIMARY KEY (campaign_id, duel_id, character_id),
    CONSTRAINT one_open_duel UNIQUE (campaign_id, character_id)
  );
  ${withoutStatistics('duels', 'exchanges', 'engagements')}
`;
