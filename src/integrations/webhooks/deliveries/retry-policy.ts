import type { WebhookFormat } from '../webhook.entity.js';
import type { Answer } from '../http/webhook-http-client.js';

const FIRST_WAIT_SECONDS = 5;
const LONGEST_WAIT_SECONDS = 3600;
/** About three days of trying. */
const MAX_ATTEMPTS = 80;

export type Outcome = 'delivered' | 'switched-off' | { readonly retryIn: number };

/** What follows from the answer to an attempt, counted from 1 since the last success. */
export function outcomeOf(answer: Answer, attempt: number, format: WebhookFormat): Outcome {
  const { status } = answer;
  if (status !== null && status >= 200 && status < 300) return 'delivered';
  // Discord answers 404 for a deleted webhook, and bans those who keep calling it.
  const gone = status === 410 || (status === 404 && format === 'discord');
  if (gone || attempt >= MAX_ATTEMPTS) return 'switched-off';
  const backOff = FIRST_WAIT_SECONDS * 2 ** (attempt - 1);
  const asked = waitAskedIn(answer);
  const wait = status === 429 && asked > 0 ? Math.max(asked, 1) : Math.max(asked, backOff);
  return { retryIn: Math.min(wait, LONGEST_WAIT_SECONDS) };
}

/** In seconds: `Retry-After` as a number or a date, or the `retry_after` of Discord's body. */
function waitAskedIn(answer: Answer): number {
  if (answer.status === null) return 0;
  const { retryAfter = '', body } = answer;
  const inHeader = Number(retryAfter) || (Date.parse(retryAfter) - Date.now()) / 1000;
  const inBody = Number(/"retry_after"\s*:\s*([\d.]+)/.exec(body)?.[1]);
  return Math.max(inHeader || 0, inBody || 0);
}
