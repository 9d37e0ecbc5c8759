import type { Delivery } from './deliveries/delivery.dto.js';
import type { DeliveryEntity } from './deliveries/delivery.entity.js';
import type { Webhook } from './webhook.dto.js';
import type { WebhookEntity } from './webhook.entity.js';

export function toWebhookView({ id, url, role, types, format, enabled }: WebhookEntity): Webhook {
  return { id, url, role, types, format, enabled };
}

export function toDeliveryView(row: DeliveryEntity): Delivery {
  const { id, changes, status, attempts, responseStatus, error } = row;
  const createdAt = row.createdAt.toISOString();
  const attemptedAt = row.attemptedAt?.toISOString() ?? null;
  return { id, changes, status, attempts, responseStatus, error, createdAt, attemptedAt };
}
