import type { MigrationInterface, QueryRunner } from 'typeorm';
import { withoutStatistics } from './first-release/tables.js';

const TABLES = [
  ...['characters', 'places', 'deeds', 'entries', 'reports', 'duels'],
  ...['chronicles', 'lives', 'character_terms', 'teachings', 'assignments', 'mentions'],
  ...['search_documents', 'page_titles', 'record_slugs'],
];

const forEachTable = (statement: (table: string) => string): string =>
  TABLES.map(statement).join('\n');

const UP = `
  ${forEachTable((table) => `ALTER TABLE ${table} ADD known_to uuid[] NOT NULL DEFAULT '{}';`)}
  ALTER TABLE lives ADD waking_known_to uuid[] NOT NULL DEFAULT '{}';
  ALTER TABLE characters ADD kind_visibility text NOT NULL DEFAULT 'watchers';

  CREATE TABLE known_secrets (
    campaign_id  uuid NOT NULL,
    id           uuid NOT NULL,
    character_id uuid NOT NULL,
    type         text NOT NULL,
    PRIMARY KEY (campaign_id, id, character_id)
  );
  CREATE INDEX known_secrets_by_character ON known_secrets (campaign_id, character_id, type);
  ${withoutStatistics('known_secrets')}
`;

const DOWN = `
  DROP TABLE known_secrets;
  ALTER TABLE characters DROP kind_visibility;
  ALTER TABLE lives DROP waking_known_to;
  ${forEachTable((table) => `ALTER TABLE ${table} DROP known_to;`)}
`;

export class KnownTo1798750800000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(UP);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(DOWN);
  }
}
