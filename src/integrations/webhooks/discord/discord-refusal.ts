import { attempt } from 'es-toolkit';
import { z } from 'zod';
import type { ReceiverResponse } from '../http/webhook-http-client.js';
import type { WebhookEntity } from '../webhook.entity.js';

export const FORUM_NEEDS_THREAD = 220_001;
const BLOCKED_BY_CLOUDFLARE = 40_333;
const REASON_LENGTH = 500;
const DISCORD_HOST = /(^|\.)discord(app)?\.com$/;

const refusalSchema = z.object({
  message: z.string(),
  code: z.number().optional(),
  /** What is wrong with each field of the message. */
  errors: z.unknown().optional(),
});

/** Gives the error in a reply of Discord's API, and undefined for any other reply. */
export function readRefusal(response: ReceiverResponse): z.infer<typeof refusalSchema> | undefined {
  if (response.status === null || response.status < 400) return undefined;
  const [, body] = attempt((): unknown => JSON.parse(response.body));
  return refusalSchema.safeParse(body).data;
}

/**
 * Why a message was not delivered, as one line that can be stored. A Storyteller chooses the URL, so
 * the text of a reply is passed on only if Discord's own host sent it.
 */
export function describeFailure(
  { url, format }: Pick<WebhookEntity, 'url' | 'format'>,
  response: ReceiverResponse,
): string | null {
  if (response.status === null) return response.error;
  const refusal = format === 'discord' && readRefusal(response);
  if (!refusal) return null;
  const { message, code, errors } = refusal;
  if (!DISCORD_HOST.test(new URL(url).hostname))
    return code ? `The receiver answered with the error code ${code}.` : null;
  const parts = [message, code && `(code ${code})`, errors !== undefined && JSON.stringify(errors)];
  const reason = parts.filter(Boolean).join(' ').slice(0, REASON_LENGTH);
  return `Discord answered: ${reason.replace(/\p{Cc}/gu, ' ').toWellFormed()}`;
}

/**
 * Whether the webhook is deleted (404), has a wrong token (401) or lacks a permission (403). Discord
 * restricts an address that repeats such requests. A 403 from Cloudflare, in front of it, may pass.
 */
export function isLastingRefusal(response: ReceiverResponse): boolean {
  if (response.status !== 403) return response.status === 401 || response.status === 404;
  const refusal = readRefusal(response);
  return refusal !== undefined && refusal.code !== BLOCKED_BY_CLOUDFLARE;
}
