import { withoutStatistics } from './first-release/tables.js';
import { OneWayMigration } from './one-way-migration.js';

const TABLES = [
  ...['characters', 'places', 'deeds', 'entries', 'reports', 'duels'],
  ...['chronicles', 'character_terms', 'teachings', 'assignments', 'mentions'],
  ...['search_documents', 'page_titles', 'record_slugs'],
];

const addKnownTo = (table: string): string =>
  `ALTER TABLE ${table} ADD known_to uuid[] NOT NULL DEFAULT '{}';`;

const STATEMENTS = `
  ${TABLES.map(addKnownTo).join('\n')}
  ALTER TABLE characters ADD kind_visibility text NOT NULL DEFAULT 'watchers';
  ALTER TABLE entries ADD author_known_to uuid[] NOT NULL DEFAULT '{}';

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

export class KnownTo1798750800000 extends OneWayMigration {
  protected readonly statements = STATEMENTS;
}
