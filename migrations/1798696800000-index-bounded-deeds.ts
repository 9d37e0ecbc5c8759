import { OneWayMigration } from './one-way-migration.js';

const STATEMENTS = `
CREATE INDEX deeds_bounded ON deeds (campaign_id)
  WHERE point < (date->>'start')::bigint OR not_before > (date->>'start')::bigint;
`;

/**
 * Indexes the deeds that a secret can move without sharing a character with them: those placed
 * before an approximate date, and those that had to follow all of the present.
 */
export class IndexBoundedDeeds1798696800000 extends OneWayMigration {
  protected readonly statements = STATEMENTS;
}
