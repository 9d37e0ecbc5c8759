import { Module } from '@nestjs/common';
import { ChangesModule } from '../../modules/changes/changes.module.js';
import { registerEntities } from '../../platform/database/register-entities.js';
import { DeliveriesRepository } from './deliveries/deliveries.repository.js';
import { DeliveryEntity } from './deliveries/delivery.entity.js';
import { WebhookDeliveryEnqueuer } from './deliveries/webhook-delivery-enqueuer.js';
import { WebhookDeliveryScheduler } from './deliveries/webhook-delivery-scheduler.js';
import { WebhookDeliveryWorker } from './deliveries/webhook-delivery-worker.js';
import { DiscordClient } from './discord/discord-client.js';
import { DiscordFormatter } from './discord/discord-formatter.js';
import { WebhookHttpClient } from './http/webhook-http-client.js';
import { WebhookPinger } from './webhook-pinger.js';
import { WebhookEntity } from './webhook.entity.js';
import { WebhooksController } from './webhooks.controller.js';
import { WebhooksRepository } from './webhooks.repository.js';
import { WebhooksResolver } from './webhooks.resolver.js';
import { WebhooksService } from './webhooks.service.js';

@Module({
  imports: [
    ChangesModule,
    // Erasing a campaign clears its tables in this order, so no delivery is queued afterwards.
    registerEntities([WebhookEntity, DeliveryEntity]),
  ],
  controllers: [WebhooksController],
  providers: [
    WebhooksService,
    WebhooksRepository,
    DeliveriesRepository,
    WebhooksResolver,
    WebhookDeliveryEnqueuer,
    WebhookDeliveryScheduler,
    WebhookDeliveryWorker,
    DiscordClient,
    DiscordFormatter,
    WebhookHttpClient,
    WebhookPinger,
  ],
})
export class WebhooksModule {}
