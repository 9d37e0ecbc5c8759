import { OneWayMigration } from './one-way-migration.js';

const STATEMENTS = `
CREATE TABLE deleted_campaigns (LIKE campaigns, deleted_at timestamptz NOT NULL, PRIMARY KEY (id));

CREATE OR REPLACE FUNCTION guard_events() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP = 'DELETE' THEN
    IF NOT EXISTS (SELECT FROM campaigns WHERE id IN (SELECT campaign_id FROM old_rows))
      AND NOT EXISTS (SELECT FROM deleted_campaigns WHERE id IN (SELECT campaign_id FROM old_rows)) THEN
      RETURN NULL;
    END IF;
  END IF;
  RAISE EXCEPTION 'The log is append-only: only erasing a campaign erases its events.';
END $$;
`;

/** Adds the table that holds a deleted campaign's row, and protects such a campaign's log too. */
export class DeletedCampaigns1798686000000 extends OneWayMigration {
  protected readonly statements = STATEMENTS;
}
