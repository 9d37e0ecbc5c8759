import type { ClientBase } from 'pg';
import sql, { raw, type Sql } from 'sql-template-tag';
import type { EntityManager } from 'typeorm';

/** The most prepared statements on one connection. Further statements are planned each time. */
const MAX_STATEMENTS = 200;

/** A plan made for a small table can be very slow once the table has grown, so plans expire. */
const PLAN_LIFE_MS = 10_000;

interface Session {
  readonly names: Map<string, string>;
  plannedSince: number;
}

const sessions = new WeakMap<ClientBase, Session>();

// Statement names are never reused, since the embedded database's one session outlives a client.
let statementCount = 0;

/** Runs a query as a named statement, whose plan the connection caches. TypeORM cannot do this. */
export async function runPrepared(
  { queryRunner, dataSource }: EntityManager,
  { text, values }: Sql,
): Promise<Record<string, unknown>[]> {
  const runner = queryRunner ?? dataSource.createQueryRunner();
  // A released runner's connection may be another request's by now. Let TypeORM throw.
  if (runner.isReleased) return runner.query(text, values) as Promise<never>;
  try {
    const client = (await runner.connect()) as ClientBase;
    const name = await statementName(client, text);
    return (await client.query<Record<string, unknown>>({ name, text, values })).rows;
  } finally {
    if (!queryRunner) await runner.release();
  }
}

async function statementName(client: ClientBase, text: string): Promise<string | undefined> {
  const now = performance.now();
  const session = sessions.get(client) ?? { names: new Map<string, string>(), plannedSince: now };
  sessions.set(client, session);
  if (now - session.plannedSince > PLAN_LIFE_MS) {
    session.plannedSince = now;
    await client.query('DISCARD PLANS');
  }
  const { names } = session;
  if (!names.has(text) && names.size < MAX_STATEMENTS) names.set(text, `q${++statementCount}`);
  return names.get(text);
}

/** An array that hides its length from the planner, which would replan for each length. */
export function arrayOf(values: readonly unknown[], type: string): Sql {
  const array = raw(`${type}[]`);
  return sql`(SELECT ${values}::${array})::${array}`;
}
