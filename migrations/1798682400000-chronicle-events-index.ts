import { OneWayMigration } from './one-way-migration.js';

const STATEMENTS = `
CREATE INDEX events_by_chronicle ON events (campaign_id, (data->>'id'), sequence)
  WHERE type IN ('chronicle.created', 'chronicle.updated');
`;

/** Finds a chronicle's events, which tell who wrote its assignments, without reading the whole log. */
export class ChronicleEventsIndex1798682400000 extends OneWayMigration {
  protected readonly statements = STATEMENTS;
}
