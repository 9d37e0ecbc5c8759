import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { json, text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { exchange, type Sent } from './http.js';
import type { Settings, Stage } from './test-environment.js';

const MAIN = 'dist/src/main.js';
const ADMIN_KEY = randomUUID();

/** The rate limit counts, but is never reached. */
const SETTINGS = { HOST: '127.0.0.1', PORT: '0', RATE_LIMIT: '1000000000', ADMIN_KEY };

/** The built service, as a process of its own. Paths are relative to /v1/campaigns. */
export class Service {
  private constructor(
    readonly stage: Stage,
    readonly databaseUrl: string,
    readonly url: string,
    readonly key: string,
  ) {}

  /** It keeps no replies unless `settings` say so, or a figure would be that of the cache. */
  static async start(stage: Stage, databaseUrl: string, settings: Settings = {}): Promise<Service> {
    const all = { ...SETTINGS, CACHE_MB: '0', DATABASE_URL: databaseUrl, ...settings };
    return new Service(stage, databaseUrl, await stage.server([MAIN, 'serve'], all), ADMIN_KEY);
  }

  /** Another instance on the same database. */
  beside(settings: Settings): Promise<Service> {
    return Service.start(this.stage, this.databaseUrl, settings);
  }

  /** Another instance, with the cache as it is by default. An empty setting counts as unset. */
  cached(): Promise<Service> {
    return this.beside({ CACHE_MB: '' });
  }

  /** Another service, on an empty database. */
  async apart(settings?: Settings): Promise<Service> {
    return Service.start(this.stage, await this.stage.database(), settings);
  }

  withKey(key: string): Service {
    return new Service(this.stage, this.databaseUrl, this.url, key);
  }

  /** Makes an empty campaign, and gives its path. */
  async campaign(ruleset = 'narrative', settings: object = {}): Promise<string> {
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

  async upload<Reply>(path: string, body: Sent['body'], type = 'text/csv'): Promise<Reply> {
    return json(
      await this.open(path, { body, headers: { 'content-type': type } }),
    ) as Promise<Reply>;
  }

  async text(path: string): Promise<string> {
    return text(await this.open(path));
  }

  open(path: string, { body, headers }: Sent = {}): Promise<IncomingMessage> {
    const authorization = `Bearer ${this.key}`;
    return exchange(`${this.url}/v1/campaigns${path}`, {
      body,
      headers: { authorization, ...headers },
    });
  }

  /** Runs `quickening rebuild` on this database, and gives its milliseconds without its start. */
  async rebuild(settings: Settings): Promise<number> {
    const env = { ...process.env, DATABASE_URL: this.databaseUrl, ...settings };
    const { stdout } = await promisify(execFile)(process.execPath, [MAIN, 'rebuild'], { env });
    return 1000 * Number(/ in (\S+) s\./.exec(stdout)?.[1]);
  }
}
