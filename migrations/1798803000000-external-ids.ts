import { withoutStatistics } from './first-release/tables.js';
import { OneWayMigration } from './one-way-migration.js';

const EXTERNAL_IDS = `external_ids json NOT NULL DEFAULT '{}'`;

const STATEMENTS = `
ALTER TABLE chronicles ADD ${EXTERNAL_IDS};
ALTER TABLE entries ADD ${EXTERNAL_IDS};
ALTER TABLE reports ADD ${EXTERNAL_IDS};
ALTER TABLE deeds ADD ${EXTERNAL_IDS};
ALTER TABLE duels ADD ${EXTERNAL_IDS};

CREATE TABLE external_names (
  campaign_id uuid NOT NULL,
  record_id   uuid NOT NULL,
  ordinal     integer NOT NULL,
  type        text NOT NULL,
  key         text COLLATE "C" NOT NULL,
  is_merged   boolean NOT NULL,
  visibility  text NOT NULL,
  known_to    uuid[] NOT NULL,
  PRIMARY KEY (campaign_id, record_id, ordinal)
);
CREATE INDEX external_names_by_key ON external_names (campaign_id, type, key);
${withoutStatistics('external_names')}
`;

export class ExternalIds1798803000000 extends OneWayMigration {
  protected readonly statements = STATEMENTS;
}
