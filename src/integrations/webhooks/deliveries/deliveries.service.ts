import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import type { Scope } from '../../../core/auth/scope.js';
import { EventStore } from '../../../core/event-store/event-store.js';
import { Db } from '../../../platform/database/db.js';
import { MaintenanceScheduler } from '../../../platform/database/maintenance-scheduler.js';
import { listPage } from '../../../core/api/paging/keyset.sql.js';
import type { DatedQuery } from '../../../core/api/paging/sort-query.js';
import type { Page } from '../../../core/api/paging/page.js';
import { Problem } from '../../../core/api/problems/problem.js';
import { isUuid } from '../../../domain/rules/slugs.js';
import { deliveriesOf, lockWebhook, rowOf, webhookNamed } from '../webhooks.repository.js';
import type { Delivery } from './delivery.dto.js';
import type { DeliveryEntity } from './delivery.entity.js';
import { Outbox } from './webhook-delivery-enqueuer.js';

const KEPT_FOR = '7 days';

@Injectable()
export class DeliveriesService {
  constructor(
    private readonly eventStore: EventStore,
    private readonly outbox: Outbox,
    db: Db,
    upkeep: MaintenanceScheduler,
  ) {
    upkeep.add(() =>
      db.run(sql`
        DELETE FROM webhook_deliveries
        WHERE status <> 'pending' AND created_at < now() - ${KEPT_FOR}::interval`),
    );
  }

  async list(scope: Scope, id: string, query: DatedQuery): Promise<Page<Delivery>> {
    const webhook = await webhookNamed(scope, id);
    await this.outbox.catchUp(webhook);
    const page = await listPage<DeliveryEntity>(scope.db, query, {
      sort: query.sort ?? 'entry',
      by: [['entry', 'number']],
      select: sql`*`,
      from: sql`webhook_deliveries`,
      where: deliveriesOf(webhook),
    });
    return page.map(viewOf);
  }

  redeliver(scope: Scope, webhookId: string, id: string): Promise<Delivery> {
    return this.eventStore.write(scope, async (tx) => {
      const webhook = await webhookNamed(tx, webhookId, lockWebhook);
      const delivery =
        isUuid(id) &&
        (await tx.db.row<DeliveryEntity>(
          sql`SELECT * FROM webhook_deliveries WHERE ${deliveriesOf(webhook)} AND id = ${id}`,
        ));
      if (!delivery) throw Problem.notFound('delivery', id);
      await tx.db.run(
        sql`UPDATE webhook_deliveries SET status = 'pending' WHERE ${rowOf(delivery)}`,
      );
      await tx.db.run(sql`UPDATE webhooks SET due_at = now() WHERE ${rowOf(webhook)}`);
      return viewOf({ ...delivery, status: 'pending' });
    });
  }
}

function viewOf(row: DeliveryEntity): Delivery {
  const { id, changes, status, attempts, responseStatus, error } = row;
  const createdAt = row.createdAt.toISOString();
  const attemptedAt = row.attemptedAt?.toISOString() ?? null;
  return { id, changes, status, attempts, responseStatus, error, createdAt, attemptedAt };
}
