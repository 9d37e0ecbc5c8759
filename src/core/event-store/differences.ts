import { isDeepStrictEqual } from 'node:util';
import sql, { join, type Sql } from 'sql-template-tag';
import { and, type Db } from '../../platform/database/db.js';
import { quoted, type TableWriter } from './projections/table-writer.js';
import { TallyEntity } from './entities/tally.entity.js';

export const MAX_DIFFERENCES = 100;

export interface Difference {
  readonly table: string;
  /** The row's key, without the campaign. */
  readonly key: object;
  /** Null if the whole row is missing, or should not be there. */
  readonly column: string | null;
  readonly expected: unknown;
  readonly found: unknown;
}

type Row = Record<string, unknown> | null;

/** Where a table differs from its replayed twin: the first MAX_DIFFERENCES rows. */
export async function differencesIn(
  db: Db,
  writer: TableWriter,
  replayed: Sql,
): Promise<Difference[]> {
  const { tableName: table, target } = writer.metadata;
  // A tally that has fallen to nothing stays behind as a zero.
  const kept = and(writer.inCampaign, target === TallyEntity && sql`t.count <> 0`);
  // Rows that are the same byte for byte (*=) are spared the turning into JSON.
  const pairs = await db.rows<{ expected: Row; found: Row }>(sql`
    SELECT to_jsonb(e) AS expected, to_jsonb(f) AS found
    FROM ${replayed} e FULL JOIN (SELECT * FROM ${writer.name} t WHERE ${kept}) f
      USING (${join(writer.keys.map(quoted))})
    WHERE CASE WHEN e *= f THEN FALSE ELSE to_jsonb(e) IS DISTINCT FROM to_jsonb(f) END
    LIMIT ${MAX_DIFFERENCES}`);

  return pairs.flatMap(({ expected, found }): Difference[] => {
    const keys = writer.keys
      .map(({ databaseName }) => databaseName)
      .filter((name) => name !== 'campaign_id');
    const key = Object.fromEntries(keys.map((name) => [name, (expected ?? found)?.[name]]));
    if (!expected || !found) return [{ table, key, column: null, expected, found }];
    return Object.keys(expected)
      .filter((column) => !isDeepStrictEqual(expected[column], found[column]))
      .map((column) => ({ table, key, column, expected: expected[column], found: found[column] }));
  });
}
