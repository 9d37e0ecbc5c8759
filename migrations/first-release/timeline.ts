import { tallied, withoutStatistics } from './tables.js';

export const TIMELINE = `
CREATE TABLE deeds (
  campaign_id       uuid NOT NULL,
  id                uuid NOT NULL,
  entry             bigint NOT NULL,
  kind              text NOT NULL,
  subject_id        uuid,
  facts             json NOT NULL,
  date              json NOT NULL,
  not_before        bigint,
  after             uuid,
  place             uuid,
  seed              text NOT NULL,
  rolls             json NOT NULL,
  slugs             json NOT NULL,
  visibility        text NOT NULL,
  victor_visibility text NOT NULL,
  override          boolean NOT NULL,
  notes             text,
  dies              uuid[] NOT NULL,
  games             integer[] NOT NULL,
  latest            bigint NOT NULL,
  point             bigint NOT NULL,
  position          text COLLATE "C" NOT NULL,
  verdict           json NOT NULL,
  ledger            uuid[] NOT NULL,
  ruleset_version   integer NOT NULL,
  tally             text GENERATED ALWAYS AS (kind || ' ' || visibility) STORED,
  PRIMARY KEY (campaign_id, id)
);
CREATE INDEX deeds_in_order ON deeds (campaign_id, position) WHERE kind <> 'birth';
CREATE INDEX deeds_and_births_in_order ON deeds (campaign_id, position);
CREATE INDEX deeds_by_kind ON deeds (campaign_id, kind, position) WHERE kind <> 'birth';
CREATE INDEX deeds_by_entry ON deeds (campaign_id, entry) WHERE kind <> 'birth';
CREATE INDEX deeds_by_place ON deeds (campaign_id, place) WHERE place IS NOT NULL;
CREATE INDEX deeds_after ON deeds (campaign_id, after) WHERE after IS NOT NULL;
CREATE INDEX deeds_ending_immortals ON deeds (campaign_id, latest) WHERE games <> '{}';
CREATE INDEX deeds_with_secrets ON deeds (campaign_id, id)
  WHERE visibility <> 'public' OR victor_visibility <> 'public';

CREATE TABLE parts (
  campaign_id  uuid NOT NULL,
  deed_id      uuid NOT NULL,
  character_id uuid NOT NULL,
  position     text COLLATE "C" NOT NULL,
  role         text NOT NULL,
  landmark     text,
  game         integer,
  death        json,
  state        json NOT NULL,
  PRIMARY KEY (campaign_id, deed_id, character_id)
);
CREATE INDEX parts_of_a_life ON parts (campaign_id, character_id, position);
CREATE INDEX parts_landmarks ON parts (campaign_id, character_id) WHERE landmark IS NOT NULL;

CREATE TABLE lives (
  campaign_id       uuid NOT NULL,
  character_id      uuid NOT NULL,
  born              text COLLATE "C" NOT NULL,
  woke              text COLLATE "C" NOT NULL,
  ended             text COLLATE "C" NOT NULL,
  game              integer,
  first_death_id    uuid,
  death_id          uuid,
  fate              text,
  killer_id         uuid,
  heir_account      text,
  heir_id           uuid,
  visibility        text NOT NULL,
  victor_visibility text NOT NULL,
  PRIMARY KEY (campaign_id, character_id)
);
CREATE INDEX lives_by_killer ON lives (campaign_id, killer_id) WHERE killer_id IS NOT NULL;
CREATE INDEX lives_by_heir ON lives (campaign_id, heir_id) WHERE heir_id IS NOT NULL;
CREATE INDEX lives_in_the_game ON lives (campaign_id, ended, character_id) WHERE game IS NOT NULL;
CREATE INDEX lives_by_game ON lives (campaign_id, game) WHERE game IS NOT NULL;
CREATE INDEX lives_ended_in_secret ON lives (campaign_id, character_id)
  WHERE visibility <> 'public' OR victor_visibility <> 'public';

CREATE TABLE former_positions (
  campaign_id uuid NOT NULL,
  sequence    bigint NOT NULL,
  deed_id     uuid NOT NULL,
  position    text COLLATE "C" NOT NULL,
  PRIMARY KEY (campaign_id, sequence)
);

CREATE TABLE transfers (
  campaign_id     uuid NOT NULL,
  id              uuid NOT NULL,
  sequence        bigint NOT NULL,
  line            integer NOT NULL,
  deed_id         uuid NOT NULL,
  date            json NOT NULL,
  from_account    text NOT NULL,
  from_character  uuid,
  to_account      text NOT NULL,
  to_character    uuid,
  given_pool      text NOT NULL,
  given_amount    bigint NOT NULL,
  received_pool   text NOT NULL,
  received_amount bigint NOT NULL,
  reason          text NOT NULL,
  reverses        uuid,
  in_force        boolean NOT NULL,
  tally           text GENERATED ALWAYS AS
                    (CASE WHEN in_force THEN 'transfer' ELSE 'former-transfer' END) STORED,
  PRIMARY KEY (campaign_id, id)
);
CREATE INDEX transfers_by_entry ON transfers (campaign_id, sequence, line);
CREATE INDEX transfers_by_deed ON transfers (campaign_id, deed_id);
CREATE INDEX transfers_from ON transfers (campaign_id, from_character) WHERE from_character IS NOT NULL;
CREATE INDEX transfers_to ON transfers (campaign_id, to_character) WHERE to_character IS NOT NULL;
${tallied('deeds', 'transfers')}
${withoutStatistics('deeds', 'parts', 'lives', 'former_positions', 'transfers')}
`;
