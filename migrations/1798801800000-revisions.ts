import { withoutStatistics } from './first-release/tables.js';
import { OneWayMigration } from './one-way-migration.js';

const STATEMENTS = `
ALTER TABLE events ADD revision json;
CREATE INDEX events_by_record ON events (campaign_id, (data->>'id'), sequence);
CREATE INDEX events_of_campaign ON events (campaign_id, sequence)
  WHERE type IN ('campaign.created', 'campaign.updated');
CREATE INDEX events_of_deletions ON events (campaign_id, sequence)
  WHERE type LIKE '%.deleted' OR type = 'deed.retracted';

CREATE TABLE revisions (
  campaign_id    uuid NOT NULL,
  id             uuid NOT NULL,
  first_sequence bigint NOT NULL,
  last_sequence  bigint NOT NULL,
  recorded_at    timestamptz NOT NULL,
  author         text NOT NULL,
  author_name    text,
  author_role    text,
  acting_for     text,
  cause          json,
  outline        json NOT NULL,
  PRIMARY KEY (campaign_id, id)
);
CREATE INDEX revisions_by_sequence ON revisions (campaign_id, first_sequence);
CREATE INDEX revisions_by_author ON revisions (campaign_id, author, first_sequence);
CREATE INDEX revisions_by_acting_for ON revisions (campaign_id, acting_for, first_sequence)
  WHERE acting_for IS NOT NULL;
${withoutStatistics('revisions')}
`;

export class Revisions1798801800000 extends OneWayMigration {
  protected readonly statements = STATEMENTS;
}
