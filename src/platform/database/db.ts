import sql, { join, type Sql } from 'sql-template-tag';
import type { EntityManager } from 'typeorm';
import { toPropertyName } from './naming.js';
import { runPrepared } from './prepared.js';

const HEARTBEAT_MS = 1000;

/** The database, or one transaction on it. Rows come back with camelCase keys. */
export class Db {
  constructor(
    readonly manager: EntityManager,
    /** Stored in the database, so that a cursor works on every instance and after a restart. */
    readonly cursorSecret: string,
    private readonly usePrepared = false,
  ) {}

  /**
   * Runs queries as prepared statements. Use it for the few that most requests make, and that take
   * longer to plan than to run. Do not use it under `/verify`: a cached plan keeps reading the real
   * table after a temporary table has shadowed it.
   */
  get prepared(): Db {
    return new Db(this.manager, this.cursorSecret, true);
  }

  get inTransaction(): boolean {
    return this.manager.queryRunner !== undefined;
  }

  /** The same object for a transaction and all those nested in it, for use as a WeakMap key. */
  get identity(): object {
    return this.manager;
  }

  async rows<Row>(query: Sql): Promise<Row[]> {
    const rows = await this.send(query);
    const columns = Object.keys(rows[0] ?? {}).map((name) => [name, toPropertyName(name)] as const);
    return rows.map((row) => {
      const renamed: Record<string, unknown> = {};
      for (const [column, property] of columns) renamed[property] = row[column];
      return renamed as Row;
    });
  }

  async row<Row>(query: Sql): Promise<Row | undefined> {
    return (await this.rows<Row>(query))[0];
  }

  /** Runs a query that selects one number. Returns 0 if it selects no row or NULL. */
  async count(query: Sql): Promise<number> {
    return (await this.row<{ n: number | null }>(sql`SELECT (${query})::bigint AS n`))?.n ?? 0;
  }

  async run(statement: Sql): Promise<void> {
    await this.send(statement);
  }

  /** Holds a named lock until the transaction ends. */
  async lock(name: string): Promise<void> {
    await this.run(sql`SELECT pg_advisory_xact_lock(hashtextextended(${name}, 0))`);
  }

  transaction<Result>(work: (db: Db) => Promise<Result>): Promise<Result> {
    return this.manager.transaction((manager) => this.runWithHeartbeat(manager, work));
  }

  /** A transaction that sees the database as it was at its start, and blocks no writer. */
  snapshot<Result>(work: (db: Db) => Promise<Result>): Promise<Result> {
    return this.manager.transaction('REPEATABLE READ', (manager) =>
      this.runWithHeartbeat(manager, work),
    );
  }

  /**
   * Sends an empty statement every second while `work` runs. The server ends a transaction that
   * stays idle, and a large import can compute for minutes between two statements.
   */
  private async runWithHeartbeat<Result>(
    manager: EntityManager,
    work: (db: Db) => Promise<Result>,
  ): Promise<Result> {
    const db = new Db(manager, this.cursorSecret);
    if (this.inTransaction) return work(db);
    let beat: Promise<unknown> | undefined;
    const timer = setInterval(() => {
      // An empty statement is accepted in any state. If the connection is lost, `work` finds out.
      beat ??= manager.query('-- heartbeat').then(
        () => (beat = undefined),
        () => {},
      );
    }, HEARTBEAT_MS);
    try {
      return await work(db);
    } finally {
      clearInterval(timer);
      await beat;
    }
  }

  private send(query: Sql): Promise<Record<string, unknown>[]> {
    return this.usePrepared
      ? runPrepared(this.manager, query)
      : this.manager.query(query.text, query.values);
  }
}

export type Condition = Sql | false | null | undefined | '';

/** Joins conditions with AND, skipping the falsy ones. */
export function and(...conditions: readonly Condition[]): Sql {
  const given = conditions.filter((condition): condition is Sql => Boolean(condition));
  return given.length > 0 ? join(given, ') AND (', '((', '))') : sql`TRUE`;
}
