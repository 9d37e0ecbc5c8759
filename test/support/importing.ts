import type { Client, Json } from './client.js';

/** Imports lines of CSV. `query` starts with the type. Gives the report, or the problem. */
export async function importLines(api: Client, query: string, ...lines: string[]): Promise<Json> {
  const headers = { 'content-type': 'text/csv' };
  return (await api.send('POST', `import?type=${query}`, lines.join('\n'), headers)).body;
}

export function counts({ created, updated, unchanged, skipped }: Json): number[] {
  return [created, updated, unchanged, skipped];
}

export function faults({ problems }: Json): Json[] {
  return problems.map(({ row, column, code }: Json) => [row, column, code]);
}
