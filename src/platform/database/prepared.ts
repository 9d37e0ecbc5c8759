import type { ClientBase } from 'pg';
import sql, { raw, type Sql } from 'sql-template-tag';
import type { EntityManager } from 'typeorm';

/** On one connection. Past this, a statement is planned each time. */
const MAX_STATEMENTS = 200;

/** A plan made for a small table can be ruinous once that has grown, so none is kept for long. */
const PLAN_LIFE_MS = 10_000;

interface Session {
  readonly names: Map<string, string>;
  plannedSince: number;
}

const sessions = new WeakMap<ClientBase, Session>();

// Never used twice, since the embedded database's one session outlives a client.
let lastName = 0;

/** Runs a query as a named statement, whose plan its connection keeps. TypeORM cannot name one. */
export async function runPrepared(
  { queryRunner, dataSource }: EntityManager,
  { text, values }: Sql,
): Promise<Record<string, unknown>[]> {
  const runner = queryRunner ?? dataSource.createQueryRunner();
  // Its connection may be another request's by now. TypeORM refuses, in its own words.
  if (runner.isReleased) return runner.query(text, values) as Promise<never>;
  try {
    const client = (await runner.connect()) as ClientBase;
    const name = await nameOn(client, text);
    return (await client.query<Record<string, unknown>>({ name, text, values })).rows;
  } finally {
    if (!queryRunner) await runner.release();
  }
}

async function nameOn(client: ClientBase, text: string): Promise<string | undefined> {
  const now = performance.now();
  const session = sessions.get(client) ?? { names: new Map<string, string>(), plannedSince: now };
  sessions.set(client, session);
  if (now - session.plannedSince > PLAN_LIFE_MS) {
    session.plannedSince = now;
    await client.query('DISCARD PLANS');
  }
  const { names } = session;
  if (!names.has(text) && names.size < MAX_STATEMENTS) names.set(text, `q${++lastName}`);
  return names.get(text);
}

/** An array whose length the planner cannot see. If it could, it would plan afresh for each. */
export function arrayOf(values: readonly unknown[], type: string): Sql {
  const array = raw(`${type}[]`);
  return sql`(SELECT ${values}::${array})::${array}`;
}
