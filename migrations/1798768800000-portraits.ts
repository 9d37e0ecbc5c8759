import type { MigrationInterface, QueryRunner } from 'typeorm';
import { withoutStatistics } from './first-release/tables.js';

const STATEMENTS = `
ALTER TABLE characters ADD portrait json;
CREATE TABLE images (
  campaign_id uuid NOT NULL,
  id          uuid NOT NULL,
  sequence    bigint NOT NULL,
  PRIMARY KEY (campaign_id, id)
);
${withoutStatistics('images')}
`;

export class Portraits1798768800000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(STATEMENTS);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('This upgrade cannot be undone: restore a backup.'));
  }
}
