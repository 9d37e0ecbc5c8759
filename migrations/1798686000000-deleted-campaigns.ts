import type { MigrationInterface, QueryRunner } from 'typeorm';

const DELETED_CAMPAIGNS = `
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
export class DeletedCampaigns1798686000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(DELETED_CAMPAIGNS);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('Deleted campaigns would be lost: restore a backup instead.'));
  }
}
