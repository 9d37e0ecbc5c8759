import { withoutStatistics } from './tables.js';

export const PAGES = `
CREATE TABLE page_titles (
  campaign_id uuid NOT NULL,
  id          uuid NOT NULL,
  type        text NOT NULL,
  entry       bigint NOT NULL,
  title       text NOT NULL,
  key         text COLLATE "C" NOT NULL,
  subject_id  uuid,
  visibility  text NOT NULL,
  PRIMARY KEY (campaign_id, id)
);
CREATE INDEX page_titles_by_key ON page_titles (campaign_id, key);
CREATE INDEX page_titles_by_entry ON page_titles (campaign_id, entry);
${withoutStatistics('page_titles')}
`;
