import { spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import pg from 'pg';

export type Settings = Readonly<Record<string, string>>;

/** Creates the databases and processes of one benchmark, and removes them afterwards. */
export class TestEnvironment {
  private readonly cleanups: (() => Promise<unknown>)[] = [];

  constructor(private readonly serverUrl: string) {}

  /** Returns the URL of the new, empty database. */
  async createDatabase(): Promise<string> {
    const name = `bench_${randomUUID().replaceAll('-', '')}`;
    await executeSql(this.serverUrl, `CREATE DATABASE ${name}`);
    this.cleanups.push(() => executeSql(this.serverUrl, `DROP DATABASE ${name} WITH (FORCE)`));
    return Object.assign(new URL(this.serverUrl), { pathname: name }).href;
  }

  /** Starts a Node program, and returns the URL from its "listening on" line. */
  async startServer(args: readonly string[], settings: Settings): Promise<string> {
    const child = spawn(process.execPath, args, {
      env: { ...process.env, NODE_ENV: 'production', ...settings },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    this.cleanups.push(async () => child.kill() && once(child, 'exit'));
    for await (const line of createInterface(child.stdout)) {
      const url = /listening on (http:[\w/.:]+)/.exec(line)?.[1];
      if (!url) continue;
      setImmediate(() => child.stdout.resume());
      return url;
    }
    throw new Error(`${args.join(' ')} did not start.`);
  }

  async tearDown(): Promise<void> {
    for (const end of this.cleanups.splice(0).reverse()) await end();
  }
}

export async function executeSql(databaseUrl: string, statements: string): Promise<void> {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  await client.query(statements).finally(() => client.end());
}

/** Runs a command that installs something. */
export function install(command: string, ...args: string[]): void {
  const { status, error } = spawnSync(command, args, { stdio: ['inherit', 'ignore', 'inherit'] });
  if (status !== 0) throw error ?? new Error(`${command} ${args.join(' ')} failed.`);
}
