import type { MigrationInterface, QueryRunner } from 'typeorm';

/** The tables whose totals are tallied, or in which a character's secrets are looked up. */
const INDEXED = ['characters', 'places', 'deeds', 'entries', 'reports', 'duels'];

const TABLES = [
  ...INDEXED,
  ...['chronicles', 'lives', 'character_terms', 'teachings', 'assignments', 'mentions'],
  ...['search_documents', 'page_titles', 'record_slugs'],
];

const forEach = (tables: string[], statement: (table: string) => string): string =>
  tables.map(statement).join('\n');

const UP = `
  ${forEach(TABLES, (table) => `ALTER TABLE ${table} ADD known_to uuid[] NOT NULL DEFAULT '{}';`)}
  ${forEach(INDEXED, (table) => `CREATE INDEX ${table}_known ON ${table} (campaign_id, id) WHERE known_to <> '{}';`)}
  ALTER TABLE lives ADD waking_known_to uuid[] NOT NULL DEFAULT '{}';
  ALTER TABLE characters ADD kind_visibility text NOT NULL DEFAULT 'watchers';
`;

const DOWN = `
  ALTER TABLE characters DROP kind_visibility;
  ALTER TABLE lives DROP waking_known_to;
  ${forEach(TABLES, (table) => `ALTER TABLE ${table} DROP known_to;`)}
`;

export class KnownTo1798750800000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(UP);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(DOWN);
  }
}
