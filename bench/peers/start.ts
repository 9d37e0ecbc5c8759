import { existsSync, readFileSync } from 'node:fs';
import type { Service } from '../harness/service-instance.js';
import { execute, install } from '../harness/test-environment.js';

/** The addresses of the two peers, on the service's database as it stands. */
export async function startPeers({
  stage,
  databaseUrl,
}: Service): Promise<{ bare: string; postgraphile: string }> {
  if (!existsSync('bench/peers/node_modules')) install('npm', 'ci', '--prefix', 'bench/peers');
  await execute(databaseUrl, readFileSync('bench/peers/schema.sql', 'utf8'));
  const settings = { DATABASE_URL: databaseUrl };
  return {
    bare: await stage.server([...process.execArgv, 'bench/peers/bare.ts'], settings),
    postgraphile: await stage.server(['bench/peers/postgraphile.js'], settings),
  };
}
