import { withoutStatistics } from './tables.js';

// The index holds each lexeme behind the start of its campaign's id, so that a search reads none of
// another campaign's. The function's cost rules out a scan, whatever the statistics say, and there is
// no list of pending keys because every look-up would read all of it.
export const SEARCH = `
CREATE TABLE search_documents (
  campaign_id  uuid NOT NULL,
  id           uuid NOT NULL,
  ordinal      integer NOT NULL,
  type         text NOT NULL,
  entry        bigint NOT NULL,
  subject_id   uuid,
  chronicle_id uuid,
  visibility   text NOT NULL,
  lexemes      tsvector NOT NULL,
  PRIMARY KEY (campaign_id, id, ordinal)
);

CREATE FUNCTION search_keys(campaign uuid, lexemes tsvector) RETURNS tsvector
LANGUAGE plpgsql IMMUTABLE STRICT COST 100000 AS $$
DECLARE
  prefix text := left(campaign::text, 8);
BEGIN
  RETURN array_to_tsvector(string_to_array(
    prefix || array_to_string(tsvector_to_array(lexemes), ' ' || prefix), ' '));
END $$;
CREATE INDEX search_documents_by_key ON search_documents
  USING gin (search_keys(campaign_id, lexemes)) WITH (fastupdate = off);
ALTER INDEX search_documents_by_key ALTER 1 SET STATISTICS 0;
ALTER TABLE search_documents ALTER lexemes SET STATISTICS 0;

${withoutStatistics('search_documents')}
`;
