import { setTimeout } from 'node:timers/promises';
import type { Json } from '../support/client.js';
import { WAIT_TIMEOUT_MS } from '../support/waiting.js';
import type { ServiceInstance } from './instance.js';
import type { SeededRandom } from './random.js';

const RETRY_MS = 100;

export interface ApiRequest {
  method?: string;
  /** Relative to /v1/campaigns. */
  path: string;
  key: string;
  body?: object;
  headers?: Record<string, string>;
}

/** One attempt at a request, on one instance. */
export interface Attempt {
  instance: ServiceInstance;
  kind: 'read' | 'write' | 'stream';
  hangUp: () => void;
  /** True if the attempt got a 5xx status or an incomplete reply. */
  failed: Promise<boolean>;
}

/** Sends every request of a run to a random instance, and retries until there is a reply. */
export class RetryingClient {
  readonly inFlight = new Set<Attempt>();
  readonly retries = { read: 0, write: 0, stream: 0 };
  /** Server errors, except a 503 with Retry-After. */
  readonly errors: string[] = [];
  private readonly stopped = new AbortController();

  constructor(
    private readonly instances: readonly ServiceInstance[],
    private readonly random: SeededRandom,
  ) {}

  /** In the result, `sentAt` is when the final attempt began. */
  async send(call: ApiRequest) {
    let sentAt = 0;
    const kind = call.method ? 'write' : 'read';
    const reply = await this.retry<{ status: number; body: Json; revision?: string }>(
      kind,
      call,
      async (response, at) => {
        sentAt = at;
        const revision = response.headers.get('quickening-revision') ?? undefined;
        return { status: response.status, body: await response.json(), revision };
      },
    );
    return { ...reply, sentAt };
  }

  /** Returns the reply's body, and throws on an error status. */
  async succeed(call: ApiRequest): Promise<Json> {
    const { status, body } = await this.send(call);
    if (status >= 300) throw new Error(`${call.path}: ${JSON.stringify(body)}`);
    return body;
  }

  /** Retries until `take` returns a value. Each attempt reads `call` again, as it may change. */
  async retry<Result>(
    kind: Attempt['kind'],
    call: ApiRequest,
    take: (response: Response, sentAt: number) => Promise<Result | undefined>,
  ) {
    for (let since = Date.now(); ; await setTimeout(RETRY_MS)) {
      this.stopped.signal.throwIfAborted();
      if (Date.now() - since > WAIT_TIMEOUT_MS) throw new Error(`${call.path} is never answered.`);
      const instance = this.random.pick(this.instances.filter(({ origin }) => origin));
      const connection = new AbortController();
      const sentAt = Date.now();
      const taken = this.fetch(instance, call, connection.signal)
        .then((response) => {
          if (response) since = Infinity;
          return response && take(response, sentAt);
        })
        .catch(ignoreConnectionError);
      const failed = taken.then(
        (result) => result === undefined,
        () => true,
      );
      const attempt = { instance, kind, hangUp: () => connection.abort(), failed };
      this.inFlight.add(attempt);
      const result = await taken.finally(() => this.inFlight.delete(attempt));
      if (result !== undefined) return result;
      since = Math.min(since, Date.now());
      this.retries[kind] += 1;
    }
  }

  stop() {
    this.stopped.abort();
    for (const { hangUp } of this.inFlight) hangUp();
  }

  private async fetch({ origin }: ServiceInstance, call: ApiRequest, signal: AbortSignal) {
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
function ignoreConnectionError(error: Error) {
  if (error.name === 'AbortError' || ['fetch failed', 'terminated'].includes(error.message))
    return undefined;
  throw error;
}
