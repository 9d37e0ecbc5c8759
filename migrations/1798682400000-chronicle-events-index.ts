import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Finds a chronicle's events, which tell who wrote its assignments, without reading the whole log. */
export class ChronicleEventsIndex1798682400000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE INDEX events_by_chronicle ON events (campaign_id, (data->>'id'), sequence)
      WHERE type IN ('chronicle.created', 'chronicle.updated')`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP INDEX events_by_chronicle');
  }
}
