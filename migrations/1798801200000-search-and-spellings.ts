import { withoutStatistics } from './first-release/tables.js';
import { OneWayMigration } from './one-way-migration.js';

const STATEMENTS = `
ALTER TABLE search_documents ADD lexemes_by_source json, ADD character_id uuid;

CREATE TABLE spellings (
  campaign_id uuid NOT NULL,
  id          uuid NOT NULL,
  ordinal     integer NOT NULL,
  type        text NOT NULL,
  entry       bigint NOT NULL,
  forwards    text COLLATE "C" NOT NULL,
  backwards   text COLLATE "C" NOT NULL,
  visibility  text NOT NULL,
  known_to    uuid[] NOT NULL,
  PRIMARY KEY (campaign_id, id, ordinal)
);
CREATE INDEX spellings_forwards ON spellings (campaign_id, type, forwards, entry, ordinal);
CREATE INDEX spellings_backwards ON spellings (campaign_id, type, backwards, entry, ordinal);
${withoutStatistics('spellings')}
`;

export class SearchAndSpellings1798801200000 extends OneWayMigration {
  protected readonly statements = STATEMENTS;
}
