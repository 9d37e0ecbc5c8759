import sql, { type Sql } from 'sql-template-tag';
import type { Scope } from '../../core/auth/scope.js';
import type { Db } from '../../platform/database/db.js';
import { Problem } from '../../core/api/problems/problem.js';
import { isUuid } from '../../domain/rules/slugs.js';
import type { WebhookEntity } from './webhook.entity.js';

export interface RowKey {
  readonly campaignId: string;
  readonly id: string;
}

export function rowOf({ campaignId, id }: RowKey): Sql {
  return sql`campaign_id = ${campaignId} AND id = ${id}`;
}

export function deliveriesOf({ campaignId, id }: RowKey): Sql {
  return sql`campaign_id = ${campaignId} AND webhook_id = ${id}`;
}

export function readWebhook(db: Db, key: RowKey): Promise<WebhookEntity | undefined> {
  return db.row(sql`SELECT * FROM webhooks WHERE ${rowOf(key)}`);
}

/** Whoever changes a webhook's deliveries locks it first, which keeps its `dueAt` true to them. */
export function lockWebhook(db: Db, key: RowKey): Promise<WebhookEntity | undefined> {
  return db.row(sql`SELECT * FROM webhooks WHERE ${rowOf(key)} FOR UPDATE`);
}

/** The one that a path names. */
export async function webhookNamed(
  { db, campaign }: Scope,
  id: string,
  read = readWebhook,
): Promise<WebhookEntity> {
  const webhook = isUuid(id) && (await read(db, { campaignId: campaign.id, id }));
  if (!webhook) throw Problem.notFound('webhook', id);
  return webhook;
}
