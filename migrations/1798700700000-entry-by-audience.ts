import { OneWayMigration } from './one-way-migration.js';

// Null stands for a record that every audience orders by its `entry`, so stored titles do not change.
const STATEMENTS = `
ALTER TABLE characters ADD entry_by_audience json;
ALTER TABLE places ADD entry_by_audience json;
ALTER TABLE chronicles ADD entry_by_audience json;
ALTER TABLE page_titles ADD entry_by_audience json;
`;

export class EntryByAudience1798700700000 extends OneWayMigration {
  protected readonly statements = STATEMENTS;
}
