import type { MigrationInterface, QueryRunner } from 'typeorm';

const UP = `
  CREATE INDEX duels_with_secrets ON duels (campaign_id, id) WHERE visibility <> 'public';
  CREATE INDEX parts_survived ON parts (campaign_id, character_id) WHERE role = 'victim' AND death IS NULL;

  ALTER TABLE lives
    ADD side_death boolean NOT NULL DEFAULT FALSE,
    ADD waking_visibility text NOT NULL DEFAULT 'public';
  UPDATE lives l SET side_death = TRUE FROM deeds d, parts p
  WHERE d.campaign_id = l.campaign_id AND d.id = l.death_id
    AND p.campaign_id = l.campaign_id AND p.deed_id = l.death_id AND p.character_id = l.character_id
    AND (p.role NOT IN ('victim', 'subject') OR d.kind = 'action');
  UPDATE lives l SET waking_visibility = d.visibility FROM deeds d, parts p
  WHERE p.campaign_id = l.campaign_id AND p.character_id = l.character_id
    AND p.landmark IN ('first-death', 'awakening')
    AND d.campaign_id = p.campaign_id AND d.id = p.deed_id AND d.visibility <> 'public';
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
