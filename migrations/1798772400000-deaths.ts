import type { MigrationInterface, QueryRunner } from 'typeorm';

// An unknown birth sorts last in both directions, so each direction has an index.
const UP = `
  ALTER TABLE deeds ADD killer_id uuid;
  CREATE INDEX deeds_by_killer ON deeds (campaign_id, killer_id) WHERE killer_id IS NOT NULL;
  CREATE INDEX deeds_with_deaths ON deeds (campaign_id, position) WHERE dies <> '{}' OR kind = 'beheading';

  ALTER TABLE characters ADD born_to bigint NOT NULL DEFAULT 4000000000000000, ADD born_at bigint;
  DROP INDEX characters_by_birth;
  CREATE INDEX characters_by_birth ON characters (campaign_id, coalesce(born_at, 4000000000000000), entry);
  CREATE INDEX characters_by_birth_reversed ON characters (campaign_id, coalesce(born_at, -4000000000000000), entry);
`;

const DOWN = `
  ALTER TABLE characters DROP born_to, DROP born_at;
  CREATE INDEX characters_by_birth ON characters (campaign_id, born_from, entry);
  DROP INDEX deeds_with_deaths;
  ALTER TABLE deeds DROP killer_id;
`;

export class Deaths1798772400000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(UP);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(DOWN);
  }
}
