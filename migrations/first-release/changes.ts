import { withoutStatistics } from './tables.js';

export const CHANGES = `
CREATE TABLE feeds (
  campaign_id  uuid NOT NULL,
  name         text NOT NULL,
  sequence     bigint NOT NULL,
  lens         json,
  counter      bigint NOT NULL,
  leased_until timestamptz,
  PRIMARY KEY (campaign_id, name)
);

CREATE TABLE feed_records (
  campaign_id uuid NOT NULL,
  feed        text NOT NULL,
  subject     text NOT NULL,
  id          uuid NOT NULL,
  type        text NOT NULL,
  slug        text,
  entry       bigint NOT NULL,
  fingerprint text,
  face        text,
  number      bigint NOT NULL,
  PRIMARY KEY (campaign_id, feed, subject, id)
);
CREATE INDEX feed_records_in_order ON feed_records (campaign_id, feed, number);

CREATE INDEX reports_after ON reports (campaign_id, after) WHERE after IS NOT NULL;

${withoutStatistics('feed_records')}
`;
