import { setTimeout } from 'node:timers/promises';
import type { Json } from '../support/client.js';
import type { Chance } from './random.js';
import type { Instance } from './instance.js';
import { PATIENCE_MS } from '../support/waiting.js';

const RETRY_MS = 100;

export interface Call {
  method?: string;
  /** Relative to /v1/campaigns. */
  path: string;
  key: string;
  body?: object;
  headers?: Record<string, string>;
}

/** One attempt at a request, on one instance. */
export interface Attempt {
  instance: Instance;
  kind: 'read' | 'write' | 'stream';
  hangUp: () => void;
  /** True if the attempt got a 5xx status or an incomplete reply. */
  failed: Promise<boolean>;
}

/** Sends every request of a run to a random instance, and retries until there is a reply. */
export class Traffic {
  readonly open = new Set<Attempt>();
  readonly retries = { read: 0, write: 0, stream: 0 };
  /** Server errors, except a 503 with Retry-After. */
  readonly errors: string[] = [];
  private readonly over = new AbortController();

  constructor(
    private readonly instances: readonly Instance[],
    private readonly chance: Chance,
  ) {}

  /** In the result, `sentAt` is when the final attempt began. */
  async send(call: Call) {
    let sentAt = 0;
    const kind = call.method ? 'write' : 'read';
    const reply = await this.persist<{ status: number; body: Json }>(
      kind,
      call,
      async (response, at) => {
        sentAt = at;
        return { status: response.status, body: await response.json() };
      },
    );
    return { ...reply, sentAt };
  }

  /** Returns the reply's body, and throws on an error status. */
  async succeed(call: Call): Promise<Json> {
    const { status, body } = await this.send(call);
    if (status >= 300) throw new Error(`${call.path}: ${JSON.stringify(body)}`);
    return body;
  }

  /** Retries until `take` returns a value. Each attempt reads `call` again, as it may change. */
  async persist<Result>(
    kind: Attempt['kind'],
    call: Call,
    take: (response: Response, sentAt: number) => Promise<Result | undefined>,
  ) {
    for (let since = Date.now(); ; await setTimeout(RETRY_MS)) {
      this.over.signal.throwIfAborted();
      if (Date.now() - since > PATIENCE_MS) throw new Error(`${call.path} is never answered.`);
      const instance = this.chance.pick(this.instances.filter(({ origin }) => origin));
      const line = new AbortController();
      const sentAt = Date.now();
      const taken = this.fetch(instance, call, line.signal)
        .then((response) => {
          if (response) since = Infinity;
          return response && take(response, sentAt);
        })
        .catch(unlessCutOff);
      const failed = taken.then(
        (result) => result === undefined,
        () => true,
      );
      const attempt = { instance, kind, hangUp: () => line.abort(), failed };
      this.open.add(attempt);
      const result = await taken.finally(() => this.open.delete(attempt));
      if (result !== undefined) return result;
      since = Math.min(since, Date.now());
      this.retries[kind] += 1;
    }
  }

  stop() {
    this.over.abort();
    for (const { hangUp } of this.open) hangUp();
  }

  private async fetch({ origin }: Instance, call: Call, signal: AbortSignal) {
    const { method = 'GET', path, key, body, headers } = call;
    const response = await fetch(`${origin}/v1/campaigns${path}`, {
      method,
      signal,
      body: JSON.stringify(body),
      headers: { authorization: `Bearer ${key}`, 'content-type': 'application/json', ...headers },
    });
    if (response.status < 500) return response;
    const text = await response.text();
    if (response.status !== 503 || !response.headers.has('retry-after'))
      this.errors.push(`${method} ${path}: ${response.status} ${text}`);
    return undefined;
  }
}

/** Swallows the errors by which fetch reports a refused, broken or aborted connection. */
function unlessCutOff(error: Error) {
  if (error.name === 'AbortError' || ['fetch failed', 'terminated'].includes(error.message))
    return undefined;
  throw error;
}
