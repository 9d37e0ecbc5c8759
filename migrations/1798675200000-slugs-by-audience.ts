import { OneWayMigration } from './one-way-migration.js';

// A null `slugs_by_audience` stands for a record whose slug is the same for everybody.
const STATEMENTS = `
ALTER TABLE characters ADD slugs_by_audience json;
ALTER TABLE places ADD slugs_by_audience json;
ALTER TABLE chronicles ADD slugs_by_audience json;

CREATE TABLE record_slugs (
  campaign_id uuid NOT NULL,
  id          uuid NOT NULL,
  slug        text COLLATE "C" NOT NULL,
  type        text NOT NULL,
  audiences   text[] NOT NULL,
  PRIMARY KEY (campaign_id, id, slug)
);
ALTER TABLE record_slugs ALTER campaign_id SET STATISTICS 0;

CREATE INDEX record_slugs_by_slug ON record_slugs (campaign_id, type, slug);

DROP INDEX chronicles_by_slug;
`;

export class SlugsByAudience1798675200000 extends OneWayMigration {
  protected readonly statements = STATEMENTS;
}
