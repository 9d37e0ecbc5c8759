import makeFetchCookie from 'fetch-cookie';
import { z } from 'zod';
import { CommandError } from '../../../cli/exit-codes.js';
import type { TargetContext } from '../../wiki-sync/sync-target.js';
import { inTime, Outage, pause } from '../../wiki-sync/timeouts.js';

export type Parameters = Readonly<Record<string, string>>;

const DEFAULTS = { format: 'json', formatversion: '2', maxlag: '5' };
const refusal = z.object({ error: z.object({ code: z.string(), info: z.string() }) });

/** The seconds between tries. Those for a busy wiki outlast a limit that is counted by the minute. */
const WAITS = { down: [1, 2, 4], busy: [2, 4, 8, 16, 32, 32] };
const LONGEST_WAIT_SECONDS = 120;
const BUSY = ['maxlag', 'ratelimited', 'readonly'];

/** The wiki's answer that it will not do something. */
export class WikiRefusal extends CommandError {
  constructor(
    readonly code: string,
    info: string,
  ) {
    super('wiki', `The wiki refused (${code}): ${info}`);
  }
}

class Setback extends Outage {
  constructor(
    readonly kind: keyof typeof WAITS,
    message: string,
    readonly retryAfter?: number,
  ) {
    super('wiki', message);
  }
}

/** Calls api.php with its cookies, and tries again a few times when it is down or busy. */
export class WikiApi {
  private fetch = makeFetchCookie(fetch);
  private readonly url: URL;

  constructor(
    url: string,
    private readonly context: Pick<TargetContext, 'signal' | 'warn'>,
  ) {
    if (!URL.canParse(url) || !/^https?:\/\/[^/@]+(\/|$)/i.test(url)) {
      const example = 'https://wiki.example/w/api.php';
      throw new CommandError('usage', `--wiki must be an address such as ${example}.`);
    }
    this.url = new URL(url);
  }

  /** A wiki refuses a login from within a bot's session. */
  forgetCookies(): void {
    this.fetch = makeFetchCookie(fetch);
  }

  async call<Reply>(parameters: Parameters, shape: z.ZodType<Reply>): Promise<Reply> {
    const { signal, warn } = this.context;
    const tries = { down: 0, busy: 0 };
    for (;;) {
      try {
        return await inTime('wiki', signal, (limited) => this.attempt(parameters, shape, limited));
      } catch (error) {
        if (!(error instanceof Setback)) throw error;
        const usual = WAITS[error.kind][tries[error.kind]++];
        const seconds = usual && (error.retryAfter ?? usual);
        if (!seconds || seconds > LONGEST_WAIT_SECONDS) throw error;
        warn(`${error.message} Trying again in ${seconds} s.`);
        await pause(seconds, signal);
      }
    }
  }

  private async attempt<Reply>(
    parameters: Parameters,
    shape: z.ZodType<Reply>,
    signal: AbortSignal,
  ): Promise<Reply> {
    const { status, headers, body } = await this.post(parameters, signal);
    const retryAfter = secondsIn(headers.get('retry-after'));
    const error = refusal.safeParse(body).data?.error;
    if (error) {
      const { code, info } = error;
      if (BUSY.includes(code))
        throw new Setback('busy', `The wiki is busy (${code}): ${info}`, retryAfter);
      if (code.startsWith('internal_api_error'))
        throw new Setback('down', `The wiki failed: ${info}`, retryAfter);
      throw new WikiRefusal(code, info);
    }
    if (status === 429 || status >= 500) {
      const kind = status === 429 ? 'busy' : 'down';
      throw new Setback(kind, `The wiki answered ${status}.`, retryAfter);
    }
    const reply = shape.safeParse(body);
    if (reply.success) return reply.data;
    const location = headers.get('location');
    const how = location ? `and points to ${location}` : "but not as MediaWiki's api.php does";
    throw new Outage('wiki', `${this.url.href} answered ${status}, ${how}. Check --wiki.`);
  }

  private async post(
    parameters: Parameters,
    signal: AbortSignal,
  ): Promise<Pick<Response, 'status' | 'headers'> & { body: unknown }> {
    try {
      const response = await this.fetch(this.url.href, {
        method: 'POST',
        headers: { 'user-agent': 'Quickening (quickening sync mediawiki)' },
        body: new URLSearchParams({ ...DEFAULTS, ...parameters }),
        // Following one could take the password to another host.
        redirect: 'manual',
        signal,
      });
      const body: unknown = await response.json().catch((error: unknown) => {
        if (!(error instanceof SyntaxError)) throw error;
      });
      return { status: response.status, headers: response.headers, body };
    } catch (error) {
      const { message, code } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
      throw new Setback(
        'down',
        `The connection to ${this.url.origin} failed (${message || code}).`,
      );
    }
  }
}

/** Retry-After gives either seconds or a date. */
function secondsIn(header: string | null): number | undefined {
  if (header === null) return undefined;
  const seconds = /^\d+$/.test(header) ? Number(header) : (Date.parse(header) - Date.now()) / 1000;
  return Number.isNaN(seconds) ? undefined : Math.max(1, Math.ceil(seconds));
}
