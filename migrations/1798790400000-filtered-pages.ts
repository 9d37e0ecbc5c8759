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

ALTER TABLE lives ADD tally text GENERATED ALWAYS AS (
  'life:' || CASE WHEN woke = '~' THEN 'mortal' ELSE 'immortal' END || ':' || coalesce(fate, 'alive')) STORED;
CREATE INDEX lives_by_tally ON lives (campaign_id, tally);
${tallied('lives')}
`;

export class FilteredPages1798790400000 extends OneWayMigration {
  protected readonly statements = STATEMENTS;
}
