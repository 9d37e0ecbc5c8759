import { withoutStatistics } from './first-release/tables.js';
import { OneWayMigration } from './one-way-migration.js';

/** An undo writes each record once, so two that exchange a slug or a fighter share it for a moment. */
function defer(table: string, constraint: string, column: string): string {
  return `ALTER TABLE ${table} DROP CONSTRAINT ${constraint},
    ADD CONSTRAINT ${constraint} UNIQUE (campaign_id, ${column}) DEFERRABLE INITIALLY DEFERRED;`;
}

const STATEMENTS = `
${defer('characters', 'characters_campaign_id_slug_key', 'slug')}
${defer('places', 'places_campaign_id_slug_key', 'slug')}
${defer('engagements', 'one_open_duel', 'character_id')}

CREATE TABLE undone_revisions (
  campaign_id    uuid NOT NULL,
  id             uuid NOT NULL,
  first_sequence bigint NOT NULL,
  last_sequence  bigint NOT NULL,
  PRIMARY KEY (campaign_id, id)
);
CREATE INDEX undone_revisions_by_sequence ON undone_revisions (campaign_id, first_sequence);
CREATE INDEX events_of_undos ON events (campaign_id, sequence) WHERE type = 'revision.undone';

CREATE TABLE key_changes (
  campaign_id uuid NOT NULL,
  sequence    bigint NOT NULL,
  key_id      uuid NOT NULL,
  before      json NOT NULL,
  after       json NOT NULL,
  PRIMARY KEY (campaign_id, sequence, key_id)
);
${withoutStatistics('undone_revisions', 'key_changes')}
`;

export class Undo1798802100000 extends OneWayMigration {
  protected readonly statements = STATEMENTS;
}
