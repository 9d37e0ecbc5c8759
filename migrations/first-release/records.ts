import { tallied, withoutStatistics } from './tables.js';

export const RECORDS = `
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
  public_kind       text,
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
  merged_from       json NOT NULL,
  visibility        text NOT NULL,
  tally             text GENERATED ALWAYS AS ('character ' || visibility) STORED,
  PRIMARY KEY (campaign_id, id),
  UNIQUE (campaign_id, slug)
);
CREATE INDEX characters_by_entry ON characters (campaign_id, entry);
CREATE INDEX characters_by_name ON characters (campaign_id, sort_name, entry);
CREATE INDEX characters_by_birth ON characters (campaign_id, born_from, entry);
CREATE INDEX characters_hidden ON characters (campaign_id, id)
  WHERE visibility <> 'public' OR public_kind IS NOT NULL;

CREATE TABLE character_terms (
  campaign_id  uuid NOT NULL,
  character_id uuid NOT NULL,
  ordinal      integer NOT NULL,
  kind         text NOT NULL,
  term         text COLLATE "C" NOT NULL,
  visibility   text NOT NULL,
  PRIMARY KEY (campaign_id, character_id, ordinal)
);
CREATE INDEX character_names ON character_terms USING gin (term gin_trgm_ops) WHERE kind = 'name';
CREATE INDEX character_keys ON character_terms (campaign_id, term) WHERE kind <> 'name';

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
${tallied('places', 'characters')}
${withoutStatistics('places', 'characters', 'character_terms', 'teachings')}
`;
