import { withoutStatistics } from './first-release/tables.js';
import { OneWayMigration } from './one-way-migration.js';

const TAGS = `tags json NOT NULL DEFAULT '[]'`;
const SOURCES = `sources json NOT NULL DEFAULT '[]'`;
const FIELDS = `fields json NOT NULL DEFAULT '{}'`;
const SECRET_FIELDS = `secret_fields json NOT NULL DEFAULT '[]'`;

const STATEMENTS = `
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

export class Annotations1798754400000 extends OneWayMigration {
  protected readonly statements = STATEMENTS;
}
