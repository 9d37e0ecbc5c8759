import { Injectable } from '@nestjs/common';
import { VERSION } from '../../../platform/version.js';
import {
  WebhookHttpClient,
  type Receiver,
  type ReceiverResponse,
} from '../http/webhook-http-client.js';
import { toThreadName, type DiscordMessage } from './discord-message.js';
import { FORUM_NEEDS_THREAD, readRefusal } from './discord-refusal.js';

/** Discord requires this form. The package has no URL, so its name stands in that place. */
const USER_AGENT = `DiscordBot (quickening, ${VERSION})`;

/** Posts to a channel's webhook as Discord's API asks. */
@Injectable()
export class DiscordClient {
  constructor(private readonly http: WebhookHttpClient) {}

  async post(
    webhook: Receiver,
    id: string,
    message: DiscordMessage,
    stopping?: AbortSignal,
  ): Promise<ReceiverResponse> {
    const target = new URL(webhook.url);
    // Without `wait`, Discord reports success even for a message that it does not save.
    target.searchParams.set('wait', 'true');
    const receiver = { ...webhook, url: target.href, userAgent: USER_AGENT };
    const response = await this.http.post(receiver, id, message, stopping);
    // Only a forum accepts a `thread_name`, and only this refusal tells that a channel is one.
    if (readRefusal(response)?.code !== FORUM_NEEDS_THREAD) return response;
    const post = { ...message, thread_name: toThreadName(message) };
    return this.http.post(receiver, id, post, stopping);
  }
}
