import type { ReceiverResponse } from '../http/webhook-http-client.js';
import type { WebhookFormat } from '../webhook.entity.js';

const FIRST_WAIT_SECONDS = 5;
const LONGEST_WAIT_SECONDS = 3600;
/** About three days of retries. */
const MAX_ATTEMPTS = 80;

export type AttemptOutcome = 'delivered' | 'switched-off' | { readonly retryIn: number };

/** `attempt` counts from 1 since the webhook's last success. */
export function decideOutcome(
  response: ReceiverResponse,
  attempt: number,
  format: WebhookFormat,
): AttemptOutcome {
  const { status } = response;
  if (status !== null && status >= 200 && status < 300) return 'delivered';
  // Discord answers 404 for a deleted webhook, and bans clients that keep calling it.
  const gone = status === 410 || (status === 404 && format === 'discord');
  if (gone || attempt >= MAX_ATTEMPTS) return 'switched-off';
  const backOff = FIRST_WAIT_SECONDS * 2 ** (attempt - 1);
  const asked = requestedWait(response);
  const wait = status === 429 && asked > 0 ? Math.max(asked, 1) : Math.max(asked, backOff);
  return { retryIn: Math.min(wait, LONGEST_WAIT_SECONDS) };
}

/** In seconds: `Retry-After` as a number or a date, or the `retry_after` of Discord's body. */
function requestedWait(response: ReceiverResponse): number {
  if (response.status === null) return 0;
  const { retryAfter = '', body } = response;
  const inHeader = Number(retryAfter) || (Date.parse(retryAfter) - Date.now()) / 1000;
  const inBody = Number(/"retry_after"\s*:\s*([\d.]+)/.exec(body)?.[1]);
  return Math.max(inHeader || 0, inBody || 0);
}
