import { spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import pg from 'pg';

export type Settings = Readonly<Record<string, string>>;

/** The databases and processes of one benchmark, which end with it. */
export class Stage {
  private readonly endings: (() => Promise<unknown>)[] = [];

  constructor(private readonly serverUrl: string) {}

  /** Makes an empty database, and gives its URL. */
  async database(): Promise<string> {
    const name = `bench_${randomUUID().replaceAll('-', '')}`;
    await execute(this.serverUrl, `CREATE DATABASE ${name}`);
    this.endings.push(() => execute(this.serverUrl, `DROP DATABASE ${name} WITH (FORCE)`));
    return Object.assign(new URL(this.serverUrl), { pathname: name }).href;
  }

  /** Starts a Node program, and gives the address that it says it listens on. */
  async server(args: readonly string[], settings: Settings): Promise<string> {
    const child = spawn(process.execPath, args, {
      env: { ...process.env, NODE_ENV: 'production', ...settings },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    this.endings.push(async () => child.kill() && once(child, 'exit'));
    for await (const line of createInterface(child.stdout)) {
      const url = /listening on (http:[\w/.:]+)/.exec(line)?.[1];
      if (!url) continue;
      setImmediate(() => child.stdout.resume());
      return url;
    }
    throw new Error(`${args.join(' ')} did not start.`);
  }

  async strike(): Promise<void> {
    for (const end of this.endings.splice(0).reverse()) await end();
  }
}

export async function execute(databaseUrl: string, statements: string): Promise<void> {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  await client.query(statements).finally(() => client.end());
}

/** Runs a command that installs something. */
export function install(command: string, ...args: string[]): void {
  const { status, error } = spawnSync(command, args, { stdio: ['inherit', 'ignore', 'inherit'] });
  if (status !== 0) throw error ?? new Error(`${command} ${args.join(' ')} failed.`);
}
