import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

const SECONDS = 2;

export interface Load {
  readonly origin: string;
  readonly key?: string;
  readonly connections: number;
  /** Sent in turn, over and over: paths to GET, or bodies to POST to /graphql. */
  readonly requests: readonly string[];
}

/** Returns milliseconds per reply. Uses wrk, since a client in Node would be the bottleneck. */
export async function measureLoad(
  { origin, key, connections, requests }: Load,
  seconds = SECONDS,
): Promise<number> {
  const folder = await mkdtemp(join(tmpdir(), 'quickening-load-'));
  try {
    const list = join(folder, 'requests');
    await writeFile(list, requests.join('\n'));
    const headers = key ? ['-H', `Authorization: Bearer ${key}`] : [];
    const options = ['-t1', `-c${connections}`, `-d${seconds}`, '-s', 'bench/harness/load.lua'];
    const { stdout } = await promisify(execFile)('wrk', [
      ...options,
      ...headers,
      origin,
      '--',
      list,
    ]);
    const rate = Number(/Requests\/sec:\s+(\S+)/.exec(stdout)?.[1]);
    if (!rate || /Non-2xx|Socket errors/.test(stdout))
      throw new Error(`The load failed:\n${stdout}`);
    return 1000 / rate;
  } finally {
    await rm(folder, { recursive: true });
  }
}
