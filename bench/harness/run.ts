import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { formatFigure, meetsTarget, type Benchmark } from './figure.js';
import { ServiceInstance } from './service-instance.js';
import { TestEnvironment } from './test-environment.js';

const known = readdirSync('bench').flatMap((file) => /^(.+)\.ts$/.exec(file)?.[1] ?? []);
const names = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = names.find((name) => !known.includes(name));
const serverUrl = process.env.BENCH_DATABASE_URL;

if (unknown !== undefined) {
  console.error(`There is no benchmark ${unknown}. Choose from: ${known.join(', ')}.`);
  process.exitCode = 2;
} else if (serverUrl) {
  for (const name of names) await run(name, new TestEnvironment(serverUrl));
} else {
  const again = [process.execPath, ...process.execArgv, ...process.argv.slice(1)];
  const withUrl = ['sh', '-c', 'BENCH_DATABASE_URL=$TEST_DATABASE_URL exec "$@"', 'sh', ...again];
  const { status, error } = spawnSync('.ci/with-postgres', withUrl, { stdio: 'inherit' });
  if (error) throw error;
  process.exitCode = status ?? 1;
}

async function run(name: string, environment: TestEnvironment): Promise<void> {
  const { default: benchmark } = (await import(`../${name}.js`)) as { default: Benchmark };
  console.log(name);
  try {
    for await (const figure of benchmark(
      await ServiceInstance.start(environment, await environment.createDatabase()),
    )) {
      console.log(`  ${formatFigure(figure)}`);
      if (!meetsTarget(figure)) process.exitCode = 1;
    }
  } finally {
    await environment.tearDown();
  }
}
