import { spawn, type ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';

/** The built service, as a process of its own. Paths are relative to /v1/campaigns. */
export class Service {
  private constructor(
    private readonly child: ChildProcess,
    readonly url: string,
    readonly key: string,
    readonly databaseUrl: string,
  ) {}

  static async start(databaseUrl: string): Promise<Service> {
    const key = randomUUID();
    const settings = { HOST: '127.0.0.1', PORT: '0', RATE_LIMIT: '0' };
    const child = spawn(process.execPath, ['dist/src/main.js', 'serve'], {
      env: { ...process.env, ...settings, ADMIN_KEY: key, DATABASE_URL: databaseUrl },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    for await (const line of createInterface(child.stdout)) {
      const url = /listening on (\S+)/.exec(line)?.[1];
      if (!url) continue;
      setImmediate(() => child.stdout.resume());
      return new Service(child, url, key, databaseUrl);
    }
    throw new Error('The service did not start.');
  }

  async stop(): Promise<void> {
    if (this.child.kill()) await once(this.child, 'exit');
  }

  /** Makes an empty campaign, and gives its path. */
  async campaign(ruleset = 'narrative'): Promise<string> {
    const slug = `bench-${randomUUID()}`;
    await this.post('', { name: 'Benchmark', slug, ruleset });
    return `/${slug}`;
  }

  get<Reply>(path: string): Promise<Reply> {
    return this.send('GET', path);
  }

  post<Reply>(path: string, body: object): Promise<Reply> {
    return this.send('POST', path, JSON.stringify(body), 'application/json');
  }

  upload<Reply>(path: string, csv: string): Promise<Reply> {
    return this.send('POST', path, csv, 'text/csv');
  }

  text(path: string): Promise<string> {
    return this.exchange('GET', path);
  }

  private async send<Reply>(...sent: Parameters<Service['exchange']>): Promise<Reply> {
    return JSON.parse(await this.exchange(...sent)) as Reply;
  }

  // Not fetch, which gives up on a reply after five minutes.
  private async exchange(
    method: string,
    path: string,
    body?: string,
    type?: string,
  ): Promise<string> {
    const headers = { authorization: `Bearer ${this.key}`, ...(type && { 'content-type': type }) };
    const [status, reply] = await new Promise<[number, string]>((resolve, reject) => {
      request(`${this.url}/v1/campaigns${path}`, { method, headers }, (response) => {
        text(response).then((read) => resolve([response.statusCode ?? 0, read]), reject);
      })
        .on('error', reject)
        .end(body);
    });
    if (status >= 300) throw new Error(`${method} ${path} gave ${status}: ${reply.slice(0, 500)}`);
    return reply;
  }
}
