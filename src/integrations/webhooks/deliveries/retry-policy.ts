import { isLastingRefusal } from '../discord/discord-refusal.js';
import { isAccepted, type ReceiverResponse } from '../http/webhook-http-client.js';
import type { WebhookFormat } from '../webhook.entity.js';

const FIRST_WAIT_SECONDS = 5;
const LONGEST_WAIT_SECONDS = 3600;
/** The share of a wait that is left to chance, so that webhooks that failed together spread out. */
const JITTER = 0.2;
/** Nearly three days of retries. */
const MAX_ATTEMPTS = 80;

export type AttemptOutcome = 'delivered' | 'switched-off' | { readonly retryIn: number };

/** `attempt` counts from 1 since the webhook's last success. `chance` is from 0 to 1. */
export function decideOutcome(
  response: ReceiverResponse,
  attempt: number,
  format: WebhookFormat,
  chance = Math.random(),
): AttemptOutcome {
  const { status } = response;
  if (isAccepted(response)) return 'delivered';
  const gone = status === 410 || (format === 'discord' && isLastingRefusal(response));
  if (gone || attempt >= MAX_ATTEMPTS) return 'switched-off';
  const doubled = Math.min(FIRST_WAIT_SECONDS * 2 ** (attempt - 1), LONGEST_WAIT_SECONDS);
  const backOff = doubled * (1 - JITTER * chance);
  const asked = requestedWait(response);
  if (asked <= 0) return { retryIn: backOff };
  // Chance may add a second to the wait that the receiver asked for, but never shortens it.
  const least = Math.min(Math.max(asked, 1) + chance, LONGEST_WAIT_SECONDS);
  return { retryIn: status === 429 ? least : Math.max(least, backOff) };
}

/** In seconds: `Retry-After` as a number or a date, or the `retry_after` of Discord's body. */
function requestedWait(response: ReceiverResponse): number {
  if (response.status === null) return 0;
  const { retryAfter = '', body } = response;
  const inHeader = Number(retryAfter) || (Date.parse(retryAfter) - Date.now()) / 1000;
  const inBody = Number(/"retry_after"\s*:\s*([\d.]+)/.exec(body)?.[1]);
  return Math.max(inHeader || 0, inBody || 0);
}
