import { tallied, withoutStatistics } from './tables.js';

// A chronicle's slug is not unique: to refuse a Watcher the slug of a hidden one would betray it.
export const CHRONICLES = `
CREATE TABLE chronicles (
  campaign_id uuid NOT NULL,
  id          uuid NOT NULL,
  entry       bigint NOT NULL,
  slug        text COLLATE "C" NOT NULL,
  title       text NOT NULL,
  sort_name   text COLLATE "C" NOT NULL,
  subject_id  uuid NOT NULL,
  watchers    json NOT NULL,
  visibility  text NOT NULL,
  PRIMARY KEY (campaign_id, id)
);
CREATE INDEX chronicles_by_slug ON chronicles (campaign_id, slug);
CREATE INDEX chronicles_hidden ON chronicles (campaign_id, id) WHERE visibility <> 'public';
CREATE INDEX chronicles_by_entry ON chronicles (campaign_id, entry);
CREATE INDEX chronicles_by_name ON chronicles (campaign_id, sort_name, entry);
CREATE INDEX chronicles_by_subject ON chronicles (campaign_id, subject_id, entry);

CREATE TABLE assignments (
  campaign_id  uuid NOT NULL,
  chronicle_id uuid NOT NULL,
  ordinal      integer NOT NULL,
  entry        bigint NOT NULL,
  subject_id   uuid NOT NULL,
  watcher_id   uuid NOT NULL,
  since        json,
  until        json,
  starts       bigint NOT NULL,
  ends         bigint NOT NULL,
  visibility   text NOT NULL,
  PRIMARY KEY (campaign_id, chronicle_id, ordinal)
);
CREATE INDEX assignments_by_subject ON assignments (campaign_id, subject_id);
CREATE INDEX assignments_by_watcher ON assignments (campaign_id, watcher_id);

CREATE TABLE entries (
  campaign_id       uuid NOT NULL,
  id                uuid NOT NULL,
  entry             bigint NOT NULL,
  chronicle_id      uuid NOT NULL,
  title             text NOT NULL,
  body              text NOT NULL,
  date              json,
  point             bigint NOT NULL,
  author_id         uuid,
  author_visibility text NOT NULL,
  confidence        json,
  sources           json NOT NULL,
  mentions          json NOT NULL,
  visibility        text NOT NULL,
  tally             text GENERATED ALWAYS AS ('entry ' || visibility) STORED,
  PRIMARY KEY (campaign_id, id)
);
CREATE INDEX entries_by_entry ON entries (campaign_id, entry);
CREATE INDEX entries_by_date ON entries (campaign_id, point, entry);
CREATE INDEX entries_by_chronicle ON entries (campaign_id, chronicle_id, point, entry);
CREATE INDEX entries_by_author ON entries (campaign_id, author_id) WHERE author_id IS NOT NULL;

CREATE TABLE mentions (
  campaign_id  uuid NOT NULL,
  entry_id     uuid NOT NULL,
  character_id uuid NOT NULL,
  visibility   text NOT NULL,
  PRIMARY KEY (campaign_id, entry_id, character_id)
);
CREATE INDEX mentions_by_character ON mentions (campaign_id, character_id);

CREATE TABLE entry_versions (
  campaign_id uuid NOT NULL,
  sequence    bigint NOT NULL,
  entry_id    uuid NOT NULL,
  PRIMARY KEY (campaign_id, sequence)
);
CREATE INDEX entry_versions_by_entry ON entry_versions (campaign_id, entry_id, sequence);

${tallied('entries')}
${withoutStatistics('chronicles', 'assignments', 'entries', 'mentions', 'entry_versions')}
`;
