import type { MigrationInterface, QueryRunner } from 'typeorm';

const UP = `
  CREATE INDEX duels_with_secrets ON duels (campaign_id, id) WHERE visibility <> 'public';
  CREATE INDEX parts_survived ON parts (campaign_id, character_id) WHERE role = 'victim' AND death IS NULL;

  ALTER TABLE lives
    ADD side_death boolean NOT NULL DEFAULT FALSE,
    ADD waking_visibility text NOT NULL DEFAULT 'public';
  CREATE INDEX lives_woken_in_secret ON lives (campaign_id, character_id) WHERE waking_visibility <> 'public';
  CREATE INDEX lives_with_side_death ON lives (campaign_id, character_id) WHERE side_death;
`;

const DOWN = `
  ALTER TABLE lives DROP side_death, DROP waking_visibility;
  DROP INDEX duels_with_secrets, parts_survived;
`;

export class SecretsInDeeds1798693200000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(UP);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(DOWN);
  }
}
