import { tallied, withoutStatistics } from './first-release/tables.js';
import { OneWayMigration } from './one-way-migration.js';

// `events_by_group` lets a feed find who has left a group without reading the whole log.
const STATEMENTS = `
CREATE TABLE relationships (
  campaign_id  uuid NOT NULL,
  id           uuid NOT NULL,
  entry        bigint NOT NULL,
  character_id uuid NOT NULL,
  other_id     uuid NOT NULL,
  type         text NOT NULL,
  inverse_type text,
  type_key     text COLLATE "C" NOT NULL,
  inverse_key  text COLLATE "C",
  "from"       json,
  "to"         json,
  starts       bigint NOT NULL,
  ends         bigint NOT NULL,
  notes        text,
  tags         json NOT NULL,
  sources      json NOT NULL,
  fields       json NOT NULL,
  external_ids json NOT NULL,
  visibility   text NOT NULL,
  known_to     uuid[] NOT NULL,
  audience     tsquery NOT NULL DEFAULT 'public',
  tally        text GENERATED ALWAYS AS ('relationship ' || audience::text) STORED,
  PRIMARY KEY (campaign_id, id)
);
CREATE INDEX relationships_by_entry ON relationships (campaign_id, entry);
CREATE INDEX relationships_by_date ON relationships (campaign_id, starts, entry);
CREATE INDEX relationships_by_character ON relationships (campaign_id, character_id, other_id);
CREATE INDEX relationships_by_other ON relationships (campaign_id, other_id);
CREATE INDEX relationships_by_type ON relationships (campaign_id, type_key);
CREATE INDEX relationships_by_inverse ON relationships (campaign_id, inverse_key);

CREATE TABLE groups (
  campaign_id       uuid NOT NULL,
  id                uuid NOT NULL,
  entry             bigint NOT NULL,
  slug              text COLLATE "C" NOT NULL,
  slugs_by_audience json,
  entry_by_audience json,
  name              text NOT NULL,
  sort_name         text COLLATE "C" NOT NULL,
  search_name       text COLLATE "C" NOT NULL,
  description       text,
  members           json NOT NULL,
  storyteller_notes text,
  tags              json NOT NULL,
  sources           json NOT NULL,
  fields            json NOT NULL,
  external_ids      json NOT NULL,
  visibility        text NOT NULL,
  known_to          uuid[] NOT NULL,
  audience          tsquery NOT NULL DEFAULT 'public',
  tally             text GENERATED ALWAYS AS ('group ' || audience::text) STORED,
  PRIMARY KEY (campaign_id, id)
);
CREATE INDEX groups_by_entry ON groups (campaign_id, entry);
CREATE INDEX groups_by_name ON groups (campaign_id, sort_name, entry);

CREATE TABLE memberships (
  campaign_id  uuid NOT NULL,
  group_id     uuid NOT NULL,
  ordinal      integer NOT NULL,
  character_id uuid NOT NULL,
  role         text,
  "from"       json,
  "to"         json,
  starts       bigint NOT NULL,
  ends         bigint NOT NULL,
  visibility   text NOT NULL,
  known_to     uuid[] NOT NULL,
  audience     tsquery NOT NULL DEFAULT 'public',
  PRIMARY KEY (campaign_id, group_id, ordinal)
);
CREATE INDEX memberships_by_character ON memberships (campaign_id, character_id);

CREATE INDEX events_by_group ON events (campaign_id, (data->>'id'), sequence)
  WHERE type IN ('group.created', 'group.updated');
${tallied('relationships', 'groups')}
${withoutStatistics('relationships', 'groups', 'memberships')}
`;

export class RelationshipsAndGroups1798779600000 extends OneWayMigration {
  protected readonly statements = STATEMENTS;
}
