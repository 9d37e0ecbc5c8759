import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readdirSync } from 'node:fs';
import pg from 'pg';
import { lineOf, meetsTarget, type Benchmark } from './figure.js';
import { Service } from './service.js';

const known = readdirSync('bench').flatMap((file) => /^(.+)\.ts$/.exec(file)?.[1] ?? []);
const names = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = names.find((name) => !known.includes(name));
const serverUrl = process.env.BENCH_DATABASE_URL;

if (unknown !== undefined) {
  console.error(`There is no benchmark ${unknown}. Choose from: ${known.join(', ')}.`);
  process.exitCode = 2;
} else if (serverUrl) {
  for (const name of names) await onOwnDatabase(serverUrl, (service) => run(name, service));
} else {
  const again = [process.execPath, ...process.execArgv, ...process.argv.slice(1)];
  const withUrl = ['sh', '-c', 'BENCH_DATABASE_URL=$TEST_DATABASE_URL exec "$@"', 'sh', ...again];
  const { status, error } = spawnSync('.ci/with-postgres', withUrl, { stdio: 'inherit' });
  if (error) throw error;
  process.exitCode = status ?? 1;
}

async function run(name: string, service: Service): Promise<void> {
  const { default: benchmark } = (await import(`../${name}.js`)) as { default: Benchmark };
  console.log(name);
  for await (const figure of benchmark(service)) {
    console.log(`  ${lineOf(figure)}`);
    if (!meetsTarget(figure)) process.exitCode = 1;
  }
}

async function onOwnDatabase(
  server: string,
  work: (service: Service) => Promise<void>,
): Promise<void> {
  const database = `bench_${randomUUID().replaceAll('-', '')}`;
  const url = new URL(server);
  url.pathname = database;
  const client = new pg.Client(server);
  await client.connect();
  try {
    await client.query(`CREATE DATABASE ${database}`);
    const service = await Service.start(url.href);
    await work(service).finally(() => service.stop());
  } finally {
    await client.query(`DROP DATABASE IF EXISTS ${database} WITH (FORCE)`);
    await client.end();
  }
}
