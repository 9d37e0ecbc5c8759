import { tallied } from './first-release/tables.js';
import { OneWayMigration } from './one-way-migration.js';

const DEED_LENGTH = `(date->>'end')::bigint - (date->>'start')::bigint`;

const STATEMENTS = `
ALTER TABLE deeds ADD breaches text[] NOT NULL DEFAULT '{}';
CREATE INDEX deeds_with_breaches ON deeds (campaign_id, kind, position) WHERE breaches <> '{}';
CREATE INDEX deeds_on_holy_ground ON deeds (campaign_id, kind, position)
  WHERE (facts->>'holyGround')::boolean IS TRUE;
CREATE INDEX deeds_by_span
  ON deeds (campaign_id, greatest(10, length((${DEED_LENGTH})::text)), ((date->>'start')::bigint))
  WHERE kind <> 'birth' AND ${DEED_LENGTH} < 8000000000000000;
DROP INDEX deeds_by_place;
CREATE INDEX deeds_by_place ON deeds (campaign_id, place, kind, position) WHERE place IS NOT NULL;
CREATE INDEX deeds_by_cause
  ON deeds (campaign_id, left(lower(coalesce(facts->>'cause', facts->>'manner', facts->>'type')), 100))
  WHERE dies <> '{}' AND kind <> 'beheading';

CREATE INDEX lives_by_birth ON lives (campaign_id, born) INCLUDE (woke, ended, character_id);
CREATE INDEX lives_by_end ON lives (campaign_id, ended) INCLUDE (born, woke, fate, character_id);
CREATE INDEX lives_by_waking ON lives (campaign_id, woke) INCLUDE (born, ended, character_id) WHERE woke <> born;
ALTER TABLE lives ADD tally text GENERATED ALWAYS AS (
  'life:' || CASE WHEN woke = '~' THEN 'mortal' ELSE 'immortal' END || ':' || coalesce(fate, 'alive')) STORED;
CREATE INDEX lives_by_tally ON lives (campaign_id, tally);
${tallied('lives')}
`;

export class FilteredPages1798790400000 extends OneWayMigration {
  protected readonly statements = STATEMENTS;
}
