import { OneWayMigration } from './one-way-migration.js';

const STATEMENTS = `
CREATE TABLE admin_sessions (
  hash       text PRIMARY KEY,
  key_hash   text NOT NULL,
  is_link    boolean NOT NULL,
  expires_at timestamptz NOT NULL
);
`;

/** Adds the links that sign the admin in, and the sessions that they become. */
export class AdminSessions1798804700000 extends OneWayMigration {
  protected readonly statements = STATEMENTS;
}
