import { OneWayMigration } from './one-way-migration.js';

const STATEMENTS = `
CREATE TABLE service_secrets (name text PRIMARY KEY, value text NOT NULL);
`;

/** Adds the table for the secret that encrypts cursors. The service fills it when it starts. */
export class CursorSecret1798678800000 extends OneWayMigration {
  protected readonly statements = STATEMENTS;
}
