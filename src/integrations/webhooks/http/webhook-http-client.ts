import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { Injectable } from '@nestjs/common';
import { useAgent } from 'request-filtering-agent';
import { Webhook as Signer } from 'standardwebhooks';
import { Problem } from '../../../core/api/problems/problem.js';
import { Config } from '../../../platform/config.js';
import { signingSecrets, type WebhookSecrets } from '../webhook-secrets.js';
import { isPrivateUrl } from './private-address.js';

const TIMEOUT_MS = 15_000;
const READ_BYTES = 4096;

export interface Receiver extends WebhookSecrets {
  readonly url: string;
  readonly userAgent?: string;
}

/** A receiver's reply with the start of its body, or why there was none. */
export type ReceiverResponse =
  | { readonly status: number; readonly retryAfter?: string; readonly body: string }
  | { readonly status: null; readonly error: string };

export function isAccepted({ status }: ReceiverResponse): boolean {
  return status !== null && status >= 200 && status < 300;
}

/** Makes every request to a webhook's receiver, and refuses private addresses. */
@Injectable()
export class WebhookHttpClient {
  constructor(private readonly config: Config) {}

  async assertAllowed(url: string): Promise<void> {
    if (this.config.webhookAllowPrivate || !(await isPrivateUrl(url, resolveHost))) return;
    const detail = 'A private or loopback address is refused unless WEBHOOK_ALLOW_PRIVATE=true.';
    throw Problem.ofField('invalid-request', '/url', detail);
  }

  /** Posts one signed message. Node's own client follows no redirect. */
  async post(
    receiver: Receiver,
    id: string,
    message: object,
    stopping?: AbortSignal,
  ): Promise<ReceiverResponse> {
    const { url, userAgent = 'Quickening' } = receiver;
    const body = JSON.stringify(message);
    const now = new Date();
    const signatures = signingSecrets(receiver).map((one) => new Signer(one).sign(id, now, body));
    const target = new URL(url);
    const timeout = AbortSignal.timeout(TIMEOUT_MS);
    try {
      const request = (target.protocol === 'https:' ? https : http).request(target, {
        method: 'POST',
        // DNS may have changed since the URL was checked, so the agent checks the address too.
        agent: this.config.webhookAllowPrivate ? false : useAgent(target.href),
        signal: stopping ? AbortSignal.any([stopping, timeout]) : timeout,
        headers: {
          'content-type': 'application/json',
          'user-agent': userAgent,
          'webhook-id': id,
          'webhook-timestamp': Math.floor(now.getTime() / 1000),
          'webhook-signature': signatures.join(' '),
        },
      });
      const [response] = (await once(request.end(body), 'response')) as [IncomingMessage];
      // Once the status has arrived, a failure only truncates the body.
      request.on('error', () => response.destroy());
      const { statusCode: status = 0, headers } = response;
      return { status, retryAfter: headers['retry-after'], body: await readBodyStart(response) };
    } catch (error) {
      // The agent's refusal has no code, and its message would reveal the private address.
      const { code = 'the address is not allowed' } = error as NodeJS.ErrnoException;
      const late = `There was no reply in ${TIMEOUT_MS / 1000} seconds.`;
      return { status: null, error: timeout.aborted ? late : `The request failed: ${code}.` };
    }
  }
}

/** A name that does not resolve yet is allowed, and is checked again on connecting. */
async function resolveHost(name: string): Promise<string[]> {
  const found = await lookup(name, { all: true }).catch(() => []);
  return found.map(({ address }) => address);
}

/** The status decides the outcome, so a body that breaks off is not a failure. */
async function readBodyStart(response: IncomingMessage): Promise<string> {
  let bytes = Buffer.alloc(0);
  try {
    for await (const chunk of response) {
      bytes = Buffer.concat([bytes, chunk as Buffer]);
      if (bytes.length >= READ_BYTES) break;
    }
  } catch {
    return '';
  }
  return bytes.toString();
}
