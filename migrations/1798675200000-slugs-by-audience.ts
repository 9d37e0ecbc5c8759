import type { MigrationInterface, QueryRunner } from 'typeorm';

// Every stored slug keeps its meaning for everybody: a null `slugs_by_audience` stands for that.
// The ids and slugs of merged characters move from `character_terms` to `record_slugs`.
const STATEMENTS = `
ALTER TABLE characters ADD slugs_by_audience json;
ALTER TABLE places ADD slugs_by_audience json;
ALTER TABLE chronicles ADD slugs_by_audience json;

CREATE TABLE record_slugs (
  campaign_id uuid NOT NULL,
  id          uuid NOT NULL,
  slug        text COLLATE "C" NOT NULL,
  type        text NOT NULL,
  audiences   text[] NOT NULL,
  PRIMARY KEY (campaign_id, id, slug)
);
ALTER TABLE record_slugs ALTER campaign_id SET STATISTICS 0;

INSERT INTO record_slugs
SELECT campaign_id, id, slug, type, levels[min(array_position(levels, visibility)):]
FROM (
  SELECT campaign_id, id, slug, 'character' AS type, 'public' AS visibility FROM characters
  UNION ALL SELECT campaign_id, id, slug, 'place', 'public' FROM places
  UNION ALL SELECT campaign_id, id, slug, 'chronicle', 'public' FROM chronicles
  UNION ALL SELECT campaign_id, character_id, term, 'character', visibility
    FROM character_terms WHERE kind = 'former') slugs,
  (VALUES (ARRAY['public', 'watchers', 'storyteller'])) visibilities (levels)
GROUP BY campaign_id, id, slug, type, levels;

CREATE INDEX record_slugs_by_slug ON record_slugs (campaign_id, type, slug);

DELETE FROM character_terms WHERE kind = 'former';
DROP INDEX chronicles_by_slug;
`;

export class SlugsByAudience1798675200000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(STATEMENTS);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('This upgrade cannot be undone: restore a backup.'));
  }
}
