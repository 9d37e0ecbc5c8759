import { existsSync, readFileSync } from 'node:fs';
import type { ServiceInstance } from '../harness/service-instance.js';
import { executeSql, install } from '../harness/test-environment.js';

/** Starts both peers on the service's database, and returns their URLs. */
export async function startPeers({
  environment,
  databaseUrl,
}: ServiceInstance): Promise<{ bare: string; postgraphile: string }> {
  if (!existsSync('bench/peers/node_modules')) install('npm', 'ci', '--prefix', 'bench/peers');
  await executeSql(databaseUrl, readFileSync('bench/peers/schema.sql', 'utf8'));
  const settings = { DATABASE_URL: databaseUrl };
  return {
    bare: await environment.startServer([...process.execArgv, 'bench/peers/bare.ts'], settings),
    postgraphile: await environment.startServer(['bench/peers/postgraphile.js'], settings),
  };
}
