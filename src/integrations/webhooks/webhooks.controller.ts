import { Body, Controller, Param, Query } from '@nestjs/common';
import { ApiBody } from '@nestjs/swagger';
import { Route } from '../../core/api/operations/route.js';
import { DatedQuery, type Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { Delivery, DeliveryPage } from './deliveries/delivery.dto.js';
import {
  CreatedWebhook,
  Ping,
  RotateWebhookInput,
  Webhook,
  WebhookInput,
  WebhookPage,
  WebhookPatch,
} from './webhook.dto.js';
import { WebhooksService } from './webhooks.service.js';

const allow = 'storyteller';

@Controller('v1/campaigns/:campaign/webhooks')
export class WebhooksController {
  constructor(private readonly webhooks: WebhooksService) {}

  @Route('GET', '', 'List webhooks', { allow, reply: WebhookPage })
  listWebhooks(@CurrentScope() scope: Scope, @Query() query: DatedQuery): Promise<Page<Webhook>> {
    return this.webhooks.list(scope, query);
  }

  @Route('POST', '', 'Add a webhook', {
    description: "It is sent its role's changes from now on, signed as Standard Webhooks.",
    allow,
    reply: CreatedWebhook,
    problems: ['limit-reached'],
  })
  createWebhook(
    @CurrentScope() scope: Scope,
    @Body() input: WebhookInput,
  ): Promise<CreatedWebhook> {
    return this.webhooks.create(scope, input);
  }

  @Route('GET', ':webhook', 'Read a webhook', { allow, reply: Webhook })
  getWebhook(@CurrentScope() scope: Scope, @Param('webhook') id: string): Promise<Webhook> {
    return this.webhooks.find(scope, id);
  }

  @Route('PATCH', ':webhook', 'Change a webhook', {
    description: 'Another role or format drops its deliveries.',
    allow,
    reply: Webhook,
  })
  updateWebhook(
    @CurrentScope() scope: Scope,
    @Param('webhook') id: string,
    @Body() patch: WebhookPatch,
  ): Promise<Webhook> {
    return this.webhooks.update(scope, id, patch);
  }

  @Route('DELETE', ':webhook', 'Delete a webhook', { allow })
  deleteWebhook(@CurrentScope() scope: Scope, @Param('webhook') id: string): Promise<void> {
    return this.webhooks.delete(scope, id);
  }

  @Route('POST', ':webhook/ping', 'Send a webhook a test message', {
    description: 'It is sent at once, even if the webhook is switched off, and is not retried.',
    allow,
    reply: Ping,
    createsNothing: true,
  })
  pingWebhook(@CurrentScope() scope: Scope, @Param('webhook') id: string): Promise<Ping> {
    return this.webhooks.ping(scope, id);
  }

  @Route('POST', ':webhook/rotate', 'Give a webhook a new secret', {
    description: 'During the overlap, deliveries are signed with the old secret too.',
    allow,
    reply: CreatedWebhook,
    createsNothing: true,
  })
  @ApiBody({ type: RotateWebhookInput, required: false })
  rotateWebhook(
    @CurrentScope() scope: Scope,
    @Param('webhook') id: string,
    @Body() input: RotateWebhookInput,
  ): Promise<CreatedWebhook> {
    return this.webhooks.rotate(scope, id, input);
  }

  @Route('GET', ':webhook/deliveries', "List a webhook's deliveries", {
    allow,
    reply: DeliveryPage,
  })
  listDeliveries(
    @CurrentScope() scope: Scope,
    @Param('webhook') webhook: string,
    @Query() query: DatedQuery,
  ): Promise<Page<Delivery>> {
    return this.webhooks.listDeliveries(scope, webhook, query);
  }

  @Route('POST', ':webhook/deliveries/:delivery/redeliver', 'Send a delivery again', {
    allow,
    reply: Delivery,
    createsNothing: true,
  })
  redeliver(
    @CurrentScope() scope: Scope,
    @Param('webhook') webhook: string,
    @Param('delivery') id: string,
  ): Promise<Delivery> {
    return this.webhooks.redeliver(scope, webhook, id);
  }
}
