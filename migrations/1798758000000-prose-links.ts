import { OneWayMigration } from './one-way-migration.js';

const STATEMENTS = `
CREATE TABLE link_names (
  campaign_id     uuid NOT NULL,
  id              uuid NOT NULL,
  sequence        bigint NOT NULL,
  key             text COLLATE "C" NOT NULL,
  type            text NOT NULL,
  name_visibility text,
  PRIMARY KEY (campaign_id, id, sequence, key)
);
ALTER TABLE link_names ALTER campaign_id SET STATISTICS 0;
CREATE INDEX link_names_by_key ON link_names (campaign_id, key);

CREATE TABLE prose_links (
  campaign_id uuid NOT NULL,
  id          uuid NOT NULL,
  ordinal     integer NOT NULL,
  type        text NOT NULL,
  entry       bigint NOT NULL,
  key         text COLLATE "C" NOT NULL,
  head        text NOT NULL,
  secret      boolean NOT NULL,
  PRIMARY KEY (campaign_id, id, ordinal)
);
ALTER TABLE prose_links ALTER campaign_id SET STATISTICS 0;
CREATE INDEX prose_links_by_key ON prose_links (campaign_id, key);
`;

/** Adds the tables of the links in prose, and of the names that they find records by. */
export class ProseLinks1798758000000 extends OneWayMigration {
  protected readonly statements = STATEMENTS;
}
