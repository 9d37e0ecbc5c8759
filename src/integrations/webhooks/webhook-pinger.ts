import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { Scope } from '../../core/auth/scope.js';
import { DiscordClient } from './discord/discord-client.js';
import { toDiscordMessage } from './discord/discord-message.js';
import { describeFailure } from './discord/discord-refusal.js';
import { isAccepted, WebhookHttpClient } from './http/webhook-http-client.js';
import { toPayload } from './webhook-payload.js';
import type { Ping } from './webhook.dto.js';
import type { WebhookEntity } from './webhook.entity.js';

const DISCORD_LINE = '🔔 This is a test of the webhook.';

/** Sends a webhook's receiver one test message, outside its queue and with no retry. */
@Injectable()
export class WebhookPinger {
  constructor(
    private readonly http: WebhookHttpClient,
    private readonly discord: DiscordClient,
  ) {}

  async ping({ campaign }: Scope, webhook: WebhookEntity): Promise<Ping> {
    const id = randomUUID();
    const data = { type: 'webhook', id: webhook.id, slug: null, op: 'ping', isNew: false };
    const response = await (webhook.format === 'discord'
      ? this.discord.post(webhook, id, toDiscordMessage(campaign.name, [DISCORD_LINE]))
      : this.http.post(
          webhook,
          id,
          toPayload({ type: 'webhook.ping', timestamp: new Date(), campaign, data }),
        ));
    const error = describeFailure(webhook, response);
    return { delivered: isAccepted(response), responseStatus: response.status, error };
  }
}
