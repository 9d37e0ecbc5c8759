import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { json, text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { sendRequest, type RequestOptions } from './http.js';
import type { Settings, TestEnvironment } from './test-environment.js';

const MAIN = 'dist/src/main.js';
const ADMIN_KEY = randomUUID();

/** The rate limiter runs, so that its cost is measured, but the limit is never reached. */
const SETTINGS = { HOST: '127.0.0.1', PORT: '0', RATE_LIMIT: '1000000000', ADMIN_KEY };

/** A client for the built service, run as a child process. Paths are relative to /v1/campaigns. */
export class ServiceInstance {
  private constructor(
    readonly environment: TestEnvironment,
    readonly databaseUrl: string,
    readonly url: string,
    readonly key: string,
  ) {}

  /** The reply cache is off by default, so that figures do not measure it. */
  static async start(
    environment: TestEnvironment,
    databaseUrl: string,
    settings: Settings = {},
  ): Promise<ServiceInstance> {
    const all = { ...SETTINGS, CACHE_MB: '0', DATABASE_URL: databaseUrl, ...settings };
    return new ServiceInstance(
      environment,
      databaseUrl,
      await environment.startServer([MAIN, 'serve'], all),
      ADMIN_KEY,
    );
  }

  startOnSameDatabase(settings: Settings): Promise<ServiceInstance> {
    return ServiceInstance.start(this.environment, this.databaseUrl, settings);
  }

  /** Starts an instance with the default cache size: an empty setting counts as unset. */
  startWithCache(): Promise<ServiceInstance> {
    return this.startOnSameDatabase({ CACHE_MB: '' });
  }

  async startOnNewDatabase(settings?: Settings): Promise<ServiceInstance> {
    return ServiceInstance.start(
      this.environment,
      await this.environment.createDatabase(),
      settings,
    );
  }

  /** An empty key makes a guest. */
  withKey(key: string): ServiceInstance {
    return new ServiceInstance(this.environment, this.databaseUrl, this.url, key);
  }

  /** Returns the path of the new, empty campaign. */
  async createCampaign(ruleset = 'narrative', settings: object = {}): Promise<string> {
    const slug = `bench-${randomUUID()}`;
    await this.post('', { name: 'Benchmark', slug, ruleset, ...settings });
    return `/${slug}`;
  }

  async get<Reply>(path: string): Promise<Reply> {
    return json(await this.open(path)) as Promise<Reply>;
  }

  post<Reply>(path: string, body: object): Promise<Reply> {
    return this.upload(path, JSON.stringify(body), 'application/json');
  }

  async patch(path: string, changes: object): Promise<void> {
    const headers = { 'content-type': 'application/json' };
    await text(await this.open(path, { method: 'PATCH', body: JSON.stringify(changes), headers }));
  }

  async upload<Reply>(
    path: string,
    body: RequestOptions['body'],
    type = 'text/csv',
  ): Promise<Reply> {
    return json(
      await this.open(path, { body, headers: { 'content-type': type } }),
    ) as Promise<Reply>;
  }

  async text(path: string): Promise<string> {
    return text(await this.open(path));
  }

  open(path: string, { headers, ...options }: RequestOptions = {}): Promise<IncomingMessage> {
    const authorization = this.key && { authorization: `Bearer ${this.key}` };
    return sendRequest(`${this.url}/v1/campaigns${path}`, {
      ...options,
      headers: { ...authorization, ...headers },
    });
  }

  /** Runs `quickening rebuild` on this database, and returns the milliseconds that it reports. */
  async rebuild(settings: Settings): Promise<number> {
    const env = { ...process.env, DATABASE_URL: this.databaseUrl, ...settings };
    const { stdout } = await promisify(execFile)(process.execPath, [MAIN, 'rebuild'], { env });
    return 1000 * Number(/ in (\S+) s\./.exec(stdout)?.[1]);
  }
}
