import type { MigrationInterface, QueryRunner } from 'typeorm';

const DEED_LENGTH = `(date->>'end')::bigint - (date->>'start')::bigint`;

const UP = `
ALTER TABLE deeds ADD breaches text[] NOT NULL DEFAULT '{}';
CREATE INDEX deeds_with_breaches ON deeds (campaign_id, kind, position) WHERE breaches <> '{}';
CREATE INDEX deeds_on_holy_ground ON deeds (campaign_id, kind, position)
  WHERE (facts->>'holyGround')::boolean IS TRUE;
CREATE INDEX deeds_by_span
  ON deeds (campaign_id, greatest(10, length((${DEED_LENGTH})::text)), ((date->>'start')::bigint))
  WHERE kind <> 'birth' AND ${DEED_LENGTH} < 8000000000000000;
`;

const DOWN = `
DROP INDEX deeds_by_span, deeds_on_holy_ground;
ALTER TABLE deeds DROP breaches;
`;

export class FilteredPages1798790400000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(UP);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(DOWN);
  }
}
