// Counts rows by their `tally`, so that a list's total needs no scan.
export const TALLIES = `
CREATE TABLE tallies (
  campaign_id uuid NOT NULL,
  tally       text NOT NULL,
  count       bigint NOT NULL,
  PRIMARY KEY (campaign_id, tally)
);

CREATE FUNCTION count_rows() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO tallies AS t
  SELECT campaign_id, tally, count(*) * TG_ARGV[0]::integer FROM changed GROUP BY 1, 2
  ON CONFLICT (campaign_id, tally) DO UPDATE SET count = t.count + excluded.count;
  RETURN NULL;
END $$;
`;

/** Keeps the tallies of these tables, each of which has a `tally` column. */
export function tallied(...tables: string[]): string {
  return tables.map(tallyTriggers).join('');
}

// With statistics, a campaign that is newer than they are looks empty, and the planner is content
// to scan all of it. Without, it always takes the index that fits the query best.
export function withoutStatistics(...tables: string[]): string {
  return tables.map((table) => `ALTER TABLE ${table} ALTER campaign_id SET STATISTICS 0;`).join('');
}

function tallyTriggers(table: string): string {
  const trigger = (event: string, rows: string, sign: number): string => `
    CREATE TRIGGER tally_${event}_${rows} AFTER ${event} ON ${table}
    REFERENCING ${rows} TABLE AS changed EXECUTE FUNCTION count_rows('${sign}');`;
  return [
    trigger('insert', 'new', 1),
    trigger('update', 'new', 1),
    trigger('update', 'old', -1),
    trigger('delete', 'old', -1),
  ].join('');
}
