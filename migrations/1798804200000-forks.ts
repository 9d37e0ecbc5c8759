import { OneWayMigration } from './one-way-migration.js';

const STATEMENTS = `
CREATE TABLE forks (
  campaign_id uuid PRIMARY KEY,
  origin_id   uuid NOT NULL
);
CREATE INDEX forks_by_origin ON forks (origin_id);
`;

/** Adds the table that counts the forks which campaigns' keys have made. */
export class Forks1798804200000 extends OneWayMigration {
  protected readonly statements = STATEMENTS;
}
