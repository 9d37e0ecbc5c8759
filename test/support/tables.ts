import type { DataSource } from 'typeorm';

/** Every row of every table, as text, in a fixed order. Keys' last uses are left out, since a timer stores them. */
export async function dumpTables(database: DataSource): Promise<Record<string, string[]>> {
  const tables: { name: string }[] = await database.query(
    `SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public'`,
  );
  const columns = tables.map(
    ({ name }) =>
      `to_json(ARRAY(SELECT (to_jsonb(t) - 'last_used_at')::text FROM ${name} t ORDER BY 1)) AS ${name}`,
  );
  const [contents] = await database.query(`SELECT ${columns.join()}`);
  return contents;
}
