import { OneWayMigration } from './one-way-migration.js';

// This release's migrations change only the layout of the projected tables. Their rows are made
// again from the log when the service starts, by the same code that writes them.
const STATEMENTS = `
CREATE TABLE pending_rebuilds (campaign_id uuid PRIMARY KEY);
INSERT INTO pending_rebuilds SELECT campaign_id FROM events WHERE sequence = 1;
`;

export class RebuildCampaigns1798804800000 extends OneWayMigration {
  protected readonly statements = STATEMENTS;
}
