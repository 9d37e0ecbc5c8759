import type { MigrationInterface, QueryRunner } from 'typeorm';
import { withoutStatistics } from './first-release/tables.js';

const TAGS = `tags json NOT NULL DEFAULT '[]'`;
const SOURCES = `sources json NOT NULL DEFAULT '[]'`;
const FIELDS = `fields json NOT NULL DEFAULT '{}'`;
const SECRET_FIELDS = `secret_fields json NOT NULL DEFAULT '[]'`;

const UP = `
ALTER TABLE characters ADD ${SOURCES}, ADD ${FIELDS};
ALTER TABLE places ADD ${SOURCES}, ADD ${FIELDS};
ALTER TABLE entries ADD ${TAGS}, ADD ${FIELDS};
ALTER TABLE reports ADD ${TAGS}, ADD ${FIELDS};
ALTER TABLE chronicles ADD ${TAGS}, ADD ${SOURCES}, ADD ${FIELDS};
ALTER TABLE deeds ADD ${TAGS}, ADD ${SOURCES}, ADD ${FIELDS};
ALTER TABLE duels ADD ${TAGS}, ADD ${SOURCES}, ADD ${FIELDS};
ALTER TABLE campaigns ADD ${SECRET_FIELDS};
ALTER TABLE deleted_campaigns ADD ${SECRET_FIELDS};

CREATE TABLE annotations (
  campaign_id uuid NOT NULL,
  record_id   uuid NOT NULL,
  ordinal     integer NOT NULL,
  type        text NOT NULL,
  name        text COLLATE "C",
  value       text COLLATE "C" NOT NULL,
  is_text     boolean NOT NULL,
  label       text NOT NULL,
  PRIMARY KEY (campaign_id, record_id, ordinal)
);
CREATE INDEX annotations_by_value ON annotations (campaign_id, type, name, value, record_id);
${withoutStatistics('annotations')}

-- Both of the table's indexes go with the column that their conditions read.
ALTER TABLE character_terms DROP kind;
CREATE INDEX character_names ON character_terms USING gin (term gin_trgm_ops);
`;

const DOWN = `
DROP INDEX character_names;
ALTER TABLE character_terms ADD kind text NOT NULL DEFAULT 'name';
CREATE INDEX character_names ON character_terms USING gin (term gin_trgm_ops) WHERE kind = 'name';
CREATE INDEX character_keys ON character_terms (campaign_id, term) WHERE kind <> 'name';
DROP TABLE annotations;
ALTER TABLE characters DROP sources, DROP fields;
ALTER TABLE places DROP sources, DROP fields;
ALTER TABLE entries DROP tags, DROP fields;
ALTER TABLE reports DROP tags, DROP fields;
ALTER TABLE chronicles DROP tags, DROP sources, DROP fields;
ALTER TABLE deeds DROP tags, DROP sources, DROP fields;
ALTER TABLE duels DROP tags, DROP sources, DROP fields;
ALTER TABLE campaigns DROP secret_fields;
ALTER TABLE deleted_campaigns DROP secret_fields;
`;

export class Annotations1798754400000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(UP);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(DOWN);
  }
}
