import { OneWayMigration } from './one-way-migration.js';

// The rebuild that `RebuildCampaigns` asks for fills these columns.
const STATEMENTS = `
ALTER TABLE campaigns ADD sort_name text COLLATE "C" NOT NULL DEFAULT '';
ALTER TABLE deleted_campaigns ADD sort_name text COLLATE "C" NOT NULL DEFAULT '';
CREATE INDEX campaigns_by_name ON campaigns (sort_name, id);
`;

export class FoldNames1798689600000 extends OneWayMigration {
  protected readonly statements = STATEMENTS;
}
