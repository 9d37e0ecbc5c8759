import type { MigrationInterface, QueryRunner } from 'typeorm';

// The rebuild that `RebuildCampaigns` asks for fills these columns.
const STATEMENTS = `
ALTER TABLE places ADD search_name text COLLATE "C" NOT NULL DEFAULT '';
ALTER TABLE campaigns ADD sort_name text COLLATE "C" NOT NULL DEFAULT '';
ALTER TABLE deleted_campaigns ADD sort_name text COLLATE "C" NOT NULL DEFAULT '';
CREATE INDEX campaigns_by_name ON campaigns (sort_name, id);
`;

export class FoldNames1798689600000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(STATEMENTS);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('This upgrade cannot be undone: restore a backup.'));
  }
}
