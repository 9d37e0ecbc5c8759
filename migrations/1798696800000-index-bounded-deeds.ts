import type { MigrationInterface, QueryRunner } from 'typeorm';

/**
 * Indexes the deeds that a secret can move without sharing a character with them: those placed
 * before an approximate date, and those that had to follow all of the present.
 */
export class IndexBoundedDeeds1798696800000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE INDEX deeds_bounded ON deeds (campaign_id)
      WHERE point < (date->>'start')::bigint OR not_before > (date->>'start')::bigint`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP INDEX deeds_bounded');
  }
}
