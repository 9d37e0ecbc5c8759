import { tallied, withoutStatistics } from './tables.js';

export const REPORTS = `
CREATE TABLE reports (
  campaign_id       uuid NOT NULL,
  id                uuid NOT NULL,
  entry             bigint NOT NULL,
  victim_id         uuid NOT NULL,
  victor_id         uuid,
  victor_unknown    boolean NOT NULL,
  partners          json NOT NULL,
  bystanders        json NOT NULL,
  date              json NOT NULL,
  date_from         bigint NOT NULL,
  place_id          uuid,
  after             uuid,
  holy_ground       boolean,
  backstory         boolean,
  ranged            boolean NOT NULL,
  notes             text,
  seed              text,
  rolls             json NOT NULL,
  choices           json NOT NULL,
  override          boolean NOT NULL,
  author_id         uuid,
  confidence        json,
  sources           json NOT NULL,
  visibility        text NOT NULL,
  victor_visibility text NOT NULL,
  rejected          boolean NOT NULL,
  beheading_id      uuid,
  named             uuid[] NOT NULL,
  tally             text GENERATED ALWAYS AS ('report ' || visibility) STORED,
  PRIMARY KEY (campaign_id, id)
);
CREATE INDEX reports_by_entry ON reports (campaign_id, entry);
CREATE INDEX reports_by_date ON reports (campaign_id, date_from, entry);
CREATE INDEX reports_by_victim ON reports (campaign_id, victim_id);
CREATE INDEX reports_by_victor ON reports (campaign_id, victor_id) WHERE victor_id IS NOT NULL;
CREATE INDEX reports_by_beheading ON reports (campaign_id, beheading_id) WHERE beheading_id IS NOT NULL;
CREATE INDEX reports_naming ON reports USING gin (named);
${tallied('reports')}
${withoutStatistics('reports')}
`;
