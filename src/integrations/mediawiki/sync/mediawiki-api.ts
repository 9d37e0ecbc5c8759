import makeFetchCookie from 'fetch-cookie';
import { z } from 'zod';
import { CommandError } from '../../../platform/command-error.js';
import type { TargetContext } from '../../wiki-sync/sync-target.js';
import { withReplyTimeout, TransientError, pause } from '../../wiki-sync/timeouts.js';
import { toUserAgent, type BotIdentity } from './user-agent.js';

export type ApiParameters = Readonly<Record<string, string | File>>;

const DEFAULTS = { format: 'json', formatversion: '2', maxlag: '5' };
const errorReply = z.object({ error: z.object({ code: z.string(), info: z.string() }) });

/** The seconds between attempts. Those for a busy wiki outlast a per-minute rate limit. */
const RETRY_DELAYS = { down: [1, 2, 4], busy: [2, 4, 8, 16, 32, 32] };
const MAX_DELAY_SECONDS = 120;
const BUSY_CODES = ['maxlag', 'ratelimited', 'readonly'];

/** An error that the wiki's API returned. */
export class MediawikiApiError extends CommandError {
  constructor(
    readonly code: string,
    info: string,
  ) {
    super('wiki', `The wiki refused (${code}): ${info}`);
  }
}

class RetryableError extends TransientError {
  constructor(
    readonly kind: keyof typeof RETRY_DELAYS,
    message: string,
    readonly retryAfter?: number,
  ) {
    super('wiki', message);
  }
}

/** Calls api.php, keeps its cookies, and retries a few times when the wiki is down or busy. */
export class MediawikiApi {
  private fetch = makeFetchCookie(fetch);
  private readonly url: URL;
  private readonly userAgent: string;

  constructor(
    url: string,
    identity: BotIdentity,
    private readonly context: TargetContext,
  ) {
    if (!URL.canParse(url) || !/^https?:\/\/[^/@]+(\/|$)/i.test(url)) {
      const example = 'https://wiki.example/w/api.php';
      throw new CommandError('usage', `--wiki must be an address such as ${example}.`);
    }
    this.url = new URL(url);
    this.userAgent = toUserAgent(this.url, identity);
  }

  /** Call before logging in: a wiki refuses a login from within a bot's session. */
  forgetCookies(): void {
    this.fetch = makeFetchCookie(fetch);
  }

  async call<Reply>(parameters: ApiParameters, schema: z.ZodType<Reply>): Promise<Reply> {
    const { signal, warn } = this.context;
    const tries = { down: 0, busy: 0 };
    for (;;) {
      try {
        return await withReplyTimeout('wiki', signal, (limited) =>
          this.attempt(parameters, schema, limited),
        );
      } catch (error) {
        if (!(error instanceof RetryableError)) throw error;
        const usual = RETRY_DELAYS[error.kind][tries[error.kind]++];
        const seconds = usual && (error.retryAfter ?? usual);
        if (!seconds || seconds > MAX_DELAY_SECONDS) throw error;
        warn(`${error.message} Trying again in ${seconds} s.`);
        await pause(seconds, signal);
      }
    }
  }

  private async attempt<Reply>(
    parameters: ApiParameters,
    schema: z.ZodType<Reply>,
    signal: AbortSignal,
  ): Promise<Reply> {
    const { status, headers, body } = await this.post(parameters, signal);
    const retryAfter = parseRetryAfter(headers.get('retry-after'));
    const error = errorReply.safeParse(body).data?.error;
    if (error) {
      const { code, info } = error;
      if (BUSY_CODES.includes(code))
        throw new RetryableError('busy', `The wiki is busy (${code}): ${info}`, retryAfter);
      if (code.startsWith('internal_api_error'))
        throw new RetryableError('down', `The wiki failed: ${info}`, retryAfter);
      throw new MediawikiApiError(code, info);
    }
    if (status === 429 || status >= 500) {
      const kind = status === 429 ? 'busy' : 'down';
      throw new RetryableError(kind, `The wiki answered ${status}.`, retryAfter);
    }
    const reply = schema.safeParse(body);
    if (reply.success) return reply.data;
    const location = headers.get('location');
    const how = location ? `and points to ${location}` : "but not as MediaWiki's api.php does";
    throw new TransientError('wiki', `${this.url.href} answered ${status}, ${how}. Check --wiki.`);
  }

  private async post(
    parameters: ApiParameters,
    signal: AbortSignal,
  ): Promise<Pick<Response, 'status' | 'headers'> & { body: unknown }> {
    try {
      const response = await this.fetch(this.url.href, {
        method: 'POST',
        headers: { 'user-agent': this.userAgent },
        body: toBody({ ...DEFAULTS, ...parameters }),
        // Following a redirect could send the password to another host.
        redirect: 'manual',
        signal,
      });
      const body: unknown = await response.json().catch((error: unknown) => {
        if (!(error instanceof SyntaxError)) throw error;
      });
      return { status: response.status, headers: response.headers, body };
    } catch (error) {
      const { message, code } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
      const failure = `The connection to ${this.url.origin} failed (${message || code}).`;
      throw new RetryableError('down', failure);
    }
  }
}

/** Only a request with a file is multipart, since that encoding alters the line ends in a text. */
function toBody(parameters: ApiParameters): URLSearchParams | FormData {
  const hasFile = Object.values(parameters).some((value) => typeof value !== 'string');
  if (!hasFile) return new URLSearchParams(parameters as Record<string, string>);
  const form = new FormData();
  for (const [name, value] of Object.entries(parameters)) form.set(name, value);
  return form;
}

/** Retry-After gives either seconds or a date. */
function parseRetryAfter(header: string | null): number | undefined {
  if (header === null) return undefined;
  const seconds = /^\d+$/.test(header) ? Number(header) : (Date.parse(header) - Date.now()) / 1000;
  return Number.isNaN(seconds) ? undefined : Math.max(1, Math.ceil(seconds));
}
