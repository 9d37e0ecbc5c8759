import { OneWayMigration } from './one-way-migration.js';

const WITH_VISIBILITY = [
  ...['characters', 'places', 'deeds', 'duels', 'chronicles', 'entries', 'reports'],
  ...['story_events', 'relationships', 'groups'],
];

const indexSecrets = (table: string): string =>
  `CREATE INDEX ${table}_by_visibility ON ${table} (campaign_id, visibility, id) WHERE visibility <> 'public';`;

const STATEMENTS = `
${WITH_VISIBILITY.map(indexSecrets).join('\n')}

ALTER TABLE entries ALTER chronicle_id DROP NOT NULL, ADD diarist_id uuid;
CREATE INDEX entries_by_diarist ON entries (campaign_id, diarist_id, point, entry) WHERE diarist_id IS NOT NULL;
`;

/** Adds the entries of diaries, and the indexes that the filter by `visibility` reads. */
export class Diaries1798786800000 extends OneWayMigration {
  protected readonly statements = STATEMENTS;
}
