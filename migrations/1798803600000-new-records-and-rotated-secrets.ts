import { OneWayMigration } from './one-way-migration.js';

// Feeds and deliveries are not made from the log, so their rows are filled in here. When a record
// first appeared was not stored, so one that a reader has yet to be told of counts as new.
const STATEMENTS = `
ALTER TABLE feed_records ADD appeared bigint;
UPDATE feed_records SET appeared = number;
ALTER TABLE feed_records ALTER appeared SET NOT NULL;

UPDATE webhook_deliveries SET changes = (
  SELECT json_agg(change::jsonb || jsonb_build_object('isNew', change->>'op' = 'upsert') ORDER BY n)
  FROM json_array_elements(changes) WITH ORDINALITY listed (change, n));

ALTER TABLE webhooks ADD previous_secret text, ADD overlap_ends_at timestamptz;
`;

/** Lets a feed tell a new record from a changed one, and a webhook sign with two secrets. */
export class NewRecordsAndRotatedSecrets1798803600000 extends OneWayMigration {
  protected readonly statements = STATEMENTS;
}
