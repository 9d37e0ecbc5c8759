import { withoutStatistics } from './first-release/tables.js';
import { OneWayMigration } from './one-way-migration.js';

const STATEMENTS = `
ALTER TABLE characters ADD portrait json;
CREATE TABLE images (
  campaign_id uuid NOT NULL,
  id          uuid NOT NULL,
  sequence    bigint NOT NULL,
  PRIMARY KEY (campaign_id, id)
);
${withoutStatistics('images')}
`;

export class Portraits1798768800000 extends OneWayMigration {
  protected readonly statements = STATEMENTS;
}
