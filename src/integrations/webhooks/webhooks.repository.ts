import { Injectable } from '@nestjs/common';
import sql, { type Sql } from 'sql-template-tag';
import { listPage } from '../../core/api/paging/keyset.sql.js';
import type { Page, DatedQuery } from '../../core/api/paging/page.js';
import type { Scope } from '../../core/auth/scope.js';
import type { Db } from '../../platform/database/db.js';
import type { WebhookSecrets } from './webhook-secrets.js';
import {
  type FeedProgress,
  WebhookEntity,
  type WebhookKey,
  type WebhookLease,
} from './webhook.entity.js';

/** Each poll renews a lease, so this is how long the webhooks of a killed instance wait. */
const LEASE = '5 seconds';
const MAX_LEASES_PER_POLL = 20;

@Injectable()
export class WebhooksRepository {
  list(scope: Scope, query: DatedQuery): Promise<Page<WebhookEntity>> {
    const { campaign } = scope;
    return listPage(scope, query, {
      sort: query.sort ?? 'entry',
      by: [['entry', 'number']],
      select: sql`*`,
      from: sql`webhooks`,
      where: sql`campaign_id = ${campaign.id}`,
    });
  }

  count({ db, campaign }: Scope): Promise<number> {
    return db.count(sql`SELECT count(*) FROM webhooks WHERE campaign_id = ${campaign.id}`);
  }

  find(db: Db, key: WebhookKey): Promise<WebhookEntity | undefined> {
    return db.row(sql`SELECT * FROM webhooks WHERE ${hasKey(key)}`);
  }

  /** Lock a webhook before changing its deliveries, so that its `dueAt` stays in step with them. */
  lock(db: Db, key: WebhookKey): Promise<WebhookEntity | undefined> {
    return db.row(sql`SELECT * FROM webhooks WHERE ${hasKey(key)} FOR UPDATE`);
  }

  /** Undefined if the webhook has nothing due, is disabled, is leased elsewhere, or its campaign is deleted. */
  findDue(db: Db, lease: WebhookLease): Promise<WebhookEntity | undefined> {
    return db.row(sql`
      SELECT * FROM webhooks
      WHERE ${hasKey(lease)} AND holder = ${lease.holder} AND enabled AND due_at <= now()
        AND EXISTS (SELECT FROM campaigns WHERE id = ${lease.campaignId})`);
  }

  async insert({ db, campaign }: Scope, webhook: Partial<WebhookEntity>): Promise<void> {
    const campaignId = campaign.id;
    const last = await db.count(
      sql`SELECT max(entry) FROM webhooks WHERE campaign_id = ${campaignId}`,
    );
    await db.manager.insert(WebhookEntity, { ...webhook, campaignId, entry: last + 1 });
  }

  /** Also clears the count of failures, and makes the webhook due now or not at all. */
  async update(
    { db, campaign }: Scope,
    { id, isDue, ...values }: Partial<WebhookEntity> & { id: string; isDue: boolean },
  ): Promise<void> {
    const key = { campaignId: campaign.id, id };
    const dueAt = isDue ? (): string => 'now()' : null;
    await db.manager.update(WebhookEntity, key, { ...values, failures: 0, dueAt });
  }

  saveSecrets(db: Db, key: WebhookKey, secrets: WebhookSecrets): Promise<void> {
    const { secret, previousSecret, overlapEndsAt } = secrets;
    return set(
      db,
      key,
      sql`secret = ${secret}, previous_secret = ${previousSecret}, overlap_ends_at = ${overlapEndsAt}`,
    );
  }

  delete(db: Db, key: WebhookKey): Promise<void> {
    return db.run(sql`DELETE FROM webhooks WHERE ${hasKey(key)}`);
  }

  saveProgress(db: Db, key: WebhookKey, { cursor, sequence }: FeedProgress): Promise<void> {
    return set(db, key, sql`cursor = ${cursor}, sequence = ${sequence}`);
  }

  scheduleNow(db: Db, key: WebhookKey): Promise<void> {
    return set(db, key, sql`due_at = now()`);
  }

  /** Makes the webhook due now, unless it is due already or waiting for a retry. */
  scheduleIfIdle(db: Db, key: WebhookKey): Promise<void> {
    return set(db, key, sql`due_at = coalesce(due_at, now())`);
  }

  scheduleRetry(db: Db, key: WebhookKey, seconds: number): Promise<void> {
    const dueAt = sql`now() + make_interval(secs => ${seconds})`;
    return set(db, key, sql`failures = failures + 1, due_at = ${dueAt}`);
  }

  /** Leaves the webhook due only if another delivery is pending. A success clears its failures. */
  scheduleNext(db: Db, key: WebhookKey, { succeeded }: { succeeded: boolean }): Promise<void> {
    const due = sql`due_at = CASE WHEN EXISTS (
      SELECT FROM webhook_deliveries
      WHERE campaign_id = ${key.campaignId} AND webhook_id = ${key.id} AND status = 'pending') THEN due_at END`;
    return set(db, key, succeeded ? sql`failures = 0, ${due}` : due);
  }

  disable(db: Db, key: WebhookKey): Promise<void> {
    return set(db, key, sql`enabled = FALSE`);
  }

  /**
   * Renews the holder's leases on the `busy` webhooks, and leases others that have work. A webhook
   * that is waiting for a retry has none, since its later changes can stay in the log until then.
   */
  acquireLeases(
    db: Db,
    holder: string,
    busy: string[],
  ): Promise<{ anyEnabled: boolean; acquired: WebhookLease[] } | undefined> {
    return db.row(sql`
      WITH wanted AS (
        SELECT w.campaign_id, w.id FROM webhooks w JOIN campaigns c ON c.id = w.campaign_id
        WHERE w.enabled AND w.id <> ALL(${busy}::uuid[]) AND w.leased_until <= now()
          AND coalesce(w.due_at <= now(), w.sequence <> c.sequence)
        ORDER BY w.leased_until LIMIT ${MAX_LEASES_PER_POLL} FOR UPDATE OF w SKIP LOCKED),
      held AS (
        SELECT campaign_id, id FROM webhooks
        WHERE holder = ${holder} AND id = ANY(${busy}::uuid[]) FOR UPDATE SKIP LOCKED),
      leased AS (
        UPDATE webhooks SET holder = ${holder}, leased_until = now() + ${LEASE}::interval
        WHERE (campaign_id, id) IN (TABLE wanted UNION ALL TABLE held)
        RETURNING campaign_id AS "campaignId", id, holder)
      SELECT EXISTS (SELECT FROM webhooks WHERE enabled) AS any_enabled,
        (SELECT coalesce(json_agg(leased), '[]') FROM leased WHERE id <> ALL(${busy}::uuid[])) AS acquired`);
  }

  releaseLease(db: Db, lease: WebhookLease): Promise<void> {
    return db.run(sql`
      UPDATE webhooks SET holder = NULL, leased_until = now() WHERE ${hasKey(lease)} AND holder = ${lease.holder}`);
  }
}

function hasKey({ campaignId, id }: WebhookKey): Sql {
  return sql`campaign_id = ${campaignId} AND id = ${id}`;
}

function set(db: Db, key: WebhookKey, assignments: Sql): Promise<void> {
  return db.run(sql`UPDATE webhooks SET ${assignments} WHERE ${hasKey(key)}`);
}
