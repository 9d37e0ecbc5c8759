import type { DataSource } from 'typeorm';

/** Every row of every table, as text, in a fixed order. */
export async function dumpTables(database: DataSource): Promise<Record<string, string[]>> {
  const tables: { name: string }[] = await database.query(
    `SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public'`,
  );
  const columns = tables.map(
    ({ name }) => `to_json(ARRAY(SELECT to_jsonb(t)::text FROM ${name} t ORDER BY 1)) AS ${name}`,
  );
  const [contents] = await database.query(`SELECT ${columns.join()}`);
  return contents;
}
