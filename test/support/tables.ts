import type { DataSource } from 'typeorm';

/** Every row of every table, as text, in a fixed order. */
export async function dumpTables(database: DataSource): Promise<Record<string, string[]>> {
  const tables: { name: string }[] = await database.query(
    `SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public'`,
  );
  const contents: Record<string, string[]> = {};
  for (const { name } of tables) {
    const rows: { text: string }[] = await database.query(
      `SELECT to_jsonb(t)::text AS text FROM ${name} t ORDER BY 1`,
    );
    contents[name] = rows.map(({ text }) => text);
  }
  return contents;
}
