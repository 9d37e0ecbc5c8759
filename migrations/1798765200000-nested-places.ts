import { withoutStatistics } from './first-release/tables.js';
import { OneWayMigration } from './one-way-migration.js';

const STATEMENTS = `
ALTER TABLE places ADD parent_id uuid,
  ADD aliases json NOT NULL DEFAULT '[]', ADD merged_from json NOT NULL DEFAULT '[]';
CREATE INDEX places_by_parent ON places (campaign_id, parent_id) WHERE parent_id IS NOT NULL;

CREATE TABLE place_names (
  campaign_id uuid NOT NULL,
  place_id    uuid NOT NULL,
  ordinal     integer NOT NULL,
  search_name text COLLATE "C" NOT NULL,
  visibility  text NOT NULL,
  known_to    uuid[] NOT NULL,
  PRIMARY KEY (campaign_id, place_id, ordinal)
);
CREATE INDEX place_names_by_text ON place_names USING gin (search_name gin_trgm_ops);
${withoutStatistics('place_names')}
`;

export class NestedPlaces1798765200000 extends OneWayMigration {
  protected readonly statements = STATEMENTS;
}
