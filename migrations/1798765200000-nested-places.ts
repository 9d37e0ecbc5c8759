import type { MigrationInterface, QueryRunner } from 'typeorm';

const STATEMENTS = `
ALTER TABLE places ADD parent_id uuid;
CREATE INDEX places_by_parent ON places (campaign_id, parent_id) WHERE parent_id IS NOT NULL;
`;

export class NestedPlaces1798765200000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(STATEMENTS);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('This upgrade cannot be undone: restore a backup.'));
  }
}
