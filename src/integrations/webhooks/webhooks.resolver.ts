import { Args, Resolver } from '@nestjs/graphql';
import { Id, MutationField, QueryField } from '../../core/api/operations/graphql.js';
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

@Resolver()
export class WebhooksResolver {
  constructor(private readonly service: WebhooksService) {}

  @QueryField(() => WebhookPage, 'Lists webhooks.', { allow })
  webhooks(@CurrentScope() scope: Scope, @Args() query: DatedQuery): Promise<Page<Webhook>> {
    return this.service.list(scope, query);
  }

  @QueryField(() => Webhook, 'Reads a webhook, without its secret.', { allow })
  webhook(@CurrentScope() scope: Scope, @Id() id: string): Promise<Webhook> {
    return this.service.find(scope, id);
  }

  @MutationField(() => CreatedWebhook, 'Adds a webhook.', { allow })
  createWebhook(
    @CurrentScope() scope: Scope,
    @Args('input') input: WebhookInput,
  ): Promise<CreatedWebhook> {
    return this.service.create(scope, input);
  }

  @MutationField(() => Webhook, 'Changes a webhook.', { allow, ifMatch: true })
  updateWebhook(
    @CurrentScope() scope: Scope,
    @Id() id: string,
    @Args('input') patch: WebhookPatch,
  ): Promise<Webhook> {
    return this.service.update(scope, id, patch);
  }

  @MutationField(() => Boolean, 'Deletes a webhook.', { allow, ifMatch: true })
  deleteWebhook(@CurrentScope() scope: Scope, @Id() id: string): Promise<boolean> {
    return this.service.delete(scope, id).then(() => true);
  }

  @MutationField(() => Ping, 'Sends a webhook a test message.', { allow })
  pingWebhook(@CurrentScope() scope: Scope, @Id('webhook') id: string): Promise<Ping> {
    return this.service.ping(scope, id);
  }

  @MutationField(() => CreatedWebhook, 'Gives a webhook a new secret.', { allow })
  rotateWebhook(
    @CurrentScope() scope: Scope,
    @Id('webhook') id: string,
    @Args('input', { defaultValue: {} }) input: RotateWebhookInput,
  ): Promise<CreatedWebhook> {
    return this.service.rotate(scope, id, input);
  }

  @QueryField(() => DeliveryPage, "Lists a webhook's deliveries.", { allow })
  deliveries(
    @CurrentScope() scope: Scope,
    @Id('webhook') webhook: string,
    @Args() query: DatedQuery,
  ): Promise<Page<Delivery>> {
    return this.service.listDeliveries(scope, webhook, query);
  }

  @MutationField(() => Delivery, 'Sends a delivery again.', { allow })
  redeliver(
    @CurrentScope() scope: Scope,
    @Id('webhook') webhook: string,
    @Id('delivery') id: string,
  ): Promise<Delivery> {
    return this.service.redeliver(scope, webhook, id);
  }
}
