import type { MigrationInterface, QueryRunner } from 'typeorm';

// The campaign's id leads every key, and there are no foreign keys: rows come from the log alone.
// JSON is `json`, since `jsonb` would reorder a sheet's keys. What sorts is collated bytewise, so
// that every database gives one order.

const LOG = `
CREATE TABLE campaigns (
  id          uuid PRIMARY KEY,
  slug        text COLLATE "C" NOT NULL,
  name        text NOT NULL,
  ruleset     text NOT NULL,
  options     json NOT NULL,
  enforcement text NOT NULL,
  public      boolean NOT NULL,
  open_sheets boolean NOT NULL,
  present     json,
  created_at  text COLLATE "C" NOT NULL,
  sequence    bigint NOT NULL,
  -- Deferred, since a rebuild passes through slugs that another campaign has taken since.
  UNIQUE (slug) DEFERRABLE INITIALLY DEFERRED
);
CREATE INDEX campaigns_by_entry ON campaigns (created_at, id);

CREATE TABLE events (
  campaign_id uuid NOT NULL,
  sequence    bigint NOT NULL,
  type        text NOT NULL,
  version     integer NOT NULL,
  recorded_at timestamptz NOT NULL,
  author      text NOT NULL,
  data        json NOT NULL,
  PRIMARY KEY (campaign_id, sequence)
);

CREATE FUNCTION guard_events() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP = 'DELETE' THEN
    IF NOT EXISTS (SELECT FROM campaigns WHERE id IN (SELECT campaign_id FROM old_rows)) THEN
      RETURN NULL;
    END IF;
  END IF;
  RAISE EXCEPTION 'The log is append-only: only deleting a campaign erases its events.';
END $$;
CREATE TRIGGER no_change BEFORE UPDATE OR TRUNCATE ON events EXECUTE FUNCTION guard_events();
CREATE TRIGGER no_delete AFTER DELETE ON events
  REFERENCING OLD TABLE AS old_rows EXECUTE FUNCTION guard_events();

CREATE TABLE remembered_replies (
  campaign_id uuid NOT NULL,
  id          text NOT NULL,
  fingerprint text NOT NULL,
  sealed      text NOT NULL,
  created_at  timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (campaign_id, id)
);
CREATE INDEX remembered_replies_by_age ON remembered_replies (created_at);
`;

const ACCESS = `
CREATE TABLE credentials (
  hash        text PRIMARY KEY,
  campaign_id uuid,
  key_id      uuid
);
CREATE INDEX credentials_by_key ON credentials (campaign_id, key_id);

CREATE TABLE keys (
  campaign_id uuid NOT NULL,
  id          uuid NOT NULL,
  entry       bigint NOT NULL,
  name        text NOT NULL,
  role        text NOT NULL,
  characters  json NOT NULL,
  PRIMARY KEY (campaign_id, id)
);
`;

const RECORDS = `
CREATE EXTENSION IF NOT EXISTS pg_trgm;

CREATE TABLE places (
  campaign_id       uuid NOT NULL,
  id                uuid NOT NULL,
  entry             bigint NOT NULL,
  slug              text COLLATE "C" NOT NULL,
  name              text NOT NULL,
  sort_name         text COLLATE "C" NOT NULL,
  holy_ground       boolean NOT NULL,
  latitude          double precision,
  longitude         double precision,
  description       text,
  storyteller_notes text,
  tags              json NOT NULL,
  external_ids      json NOT NULL,
  visibility        text NOT NULL,
  tally             text GENERATED ALWAYS AS ('place ' || visibility) STORED,
  PRIMARY KEY (campaign_id, id),
  UNIQUE (campaign_id, slug)
);
CREATE INDEX places_by_entry ON places (campaign_id, entry);
CREATE INDEX places_by_name ON places (campaign_id, sort_name, entry);

CREATE TABLE characters (
  campaign_id       uuid NOT NULL,
  id                uuid NOT NULL,
  entry             bigint NOT NULL,
  slug              text COLLATE "C" NOT NULL,
  name              text NOT NULL,
  sort_name         text COLLATE "C" NOT NULL,
  kind              text NOT NULL,
  aliases           json NOT NULL,
  born              json,
  born_from         bigint NOT NULL,
  teachers          json NOT NULL,
  origin            text,
  occupation        text,
  affiliation       text,
  biography         text,
  storyteller_notes text,
  tags              json NOT NULL,
  external_ids      json NOT NULL,
  stated_sheet      json NOT NULL,
  sheet_date        json,
  present_at_entry  json NOT NULL,
  visibility        text NOT NULL,
  tally             text GENERATED ALWAYS AS ('character ' || visibility) STORED,
  PRIMARY KEY (campaign_id, id),
  UNIQUE (campaign_id, slug)
);
CREATE INDEX characters_by_entry ON characters (campaign_id, entry);
CREATE INDEX characters_by_name ON characters (campaign_id, sort_name, entry);
CREATE INDEX characters_by_birth ON characters (campaign_id, born_from, entry);
CREATE INDEX characters_hidden ON characters (campaign_id, id) WHERE visibility <> 'public';

CREATE TABLE character_terms (
  campaign_id  uuid NOT NULL,
  character_id uuid NOT NULL,
  ordinal      integer NOT NULL,
  kind         text NOT NULL,
  term         text NOT NULL,
  visibility   text NOT NULL,
  PRIMARY KEY (campaign_id, character_id, ordinal)
);
CREATE INDEX character_names ON character_terms USING gin (term gin_trgm_ops) WHERE kind = 'name';
CREATE INDEX character_tags ON character_terms (campaign_id, term) WHERE kind = 'tag';

CREATE TABLE teachings (
  campaign_id uuid NOT NULL,
  pupil_id    uuid NOT NULL,
  ordinal     integer NOT NULL,
  teacher_id  uuid NOT NULL,
  since       json,
  visibility  text NOT NULL,
  PRIMARY KEY (campaign_id, pupil_id, ordinal)
);
CREATE INDEX teachings_by_teacher ON teachings (campaign_id, teacher_id);
`;

const TIMELINE = `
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
`;

// Counts rows by their `tally`, so that a list's total needs no scan.
const TALLIES = `
CREATE TABLE tallies (
  campaign_id uuid NOT NULL,
  tally       text NOT NULL,
  count       bigint NOT NULL,
  PRIMARY KEY (campaign_id, tally)
);

CREATE FUNCTION count_rows() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO tallies AS t
  SELECT campaign_id, tally, count(*) * TG_ARGV[0]::integer FROM changed GROUP BY 1, 2
  ON CONFLICT (campaign_id, tally) DO UPDATE SET count = t.count + excluded.count;
  RETURN NULL;
END $$;
${['places', 'characters', 'deeds', 'transfers'].map(tallyTriggers).join('')}`;

// With statistics, a campaign that is newer than they are looks empty, and the planner is content
// to scan all of it. Without, it always takes the index that fits the query best.
const PLANNING = [
  'events',
  'places',
  'characters',
  'character_terms',
  'teachings',
  'deeds',
  'parts',
  'lives',
  'former_positions',
  'transfers',
  'remembered_replies',
]
  .map((table) => `ALTER TABLE ${table} ALTER campaign_id SET STATISTICS 0;`)
  .join('');

function tallyTriggers(table: string): string {
  const trigger = (event: string, rows: string, sign: number): string => `
    CREATE TRIGGER tally_${event}_${rows} AFTER ${event} ON ${table}
    REFERENCING ${rows} TABLE AS changed EXECUTE FUNCTION count_rows('${sign}');`;
  return [
    trigger('insert', 'new', 1),
    trigger('update', 'new', 1),
    trigger('update', 'old', -1),
    trigger('delete', 'old', -1),
  ].join('');
}

export class FirstRelease1798156800000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const statements of [LOG, ACCESS, RECORDS, TIMELINE, TALLIES, PLANNING])
      await runner.query(statements);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE tallies, transfers, former_positions, lives, parts, deeds, teachings,
        character_terms, characters, places, keys, credentials, remembered_replies, events, campaigns;
      DROP FUNCTION count_rows, guard_events;`);
  }
}
