import { randomUUID } from 'node:crypto';
import {
  type BeforeApplicationShutdown,
  Injectable,
  type OnApplicationBootstrap,
} from '@nestjs/common';
import { Db } from '../../../platform/database/db.js';
import { logFailure } from '../../../platform/database/outage.js';
import { ServiceLogger } from '../../../platform/logging/service-logger.js';
import type { WebhookLease } from '../webhook.entity.js';
import { WebhooksRepository } from '../webhooks.repository.js';
import { WebhookDeliveryWorker } from './webhook-delivery-worker.js';

const POLL_MS = 250;
/** The interval while no webhook is enabled. */
const IDLE_POLL_MS = 5000;

/** Polls for webhooks that have something to send, leases them, and runs the worker for each. */
@Injectable()
export class WebhookDeliveryScheduler implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly logger = new ServiceLogger(WebhookDeliveryScheduler.name);
  private readonly holder = randomUUID();
  private readonly stopping = new AbortController();
  private readonly running = new Map<string, Promise<void>>();
  private timer: NodeJS.Timeout | undefined;
  private polling: Promise<void> = Promise.resolve();

  constructor(
    private readonly db: Db,
    private readonly webhooks: WebhooksRepository,
    private readonly worker: WebhookDeliveryWorker,
  ) {}

  onApplicationBootstrap(): void {
    this.wake();
  }

  async beforeApplicationShutdown(): Promise<void> {
    this.stopping.abort();
    clearTimeout(this.timer);
    await this.polling;
    await Promise.all(this.running.values());
  }

  /** Polls now, without waiting for the interval. */
  wake(): void {
    this.polling = this.polling.then(async () => {
      clearTimeout(this.timer);
      if (this.stopping.signal.aborted) return;
      const active = await this.poll().catch((error: unknown) => logFailure(this.logger, error));
      this.timer = setTimeout(() => this.wake(), active ? POLL_MS : IDLE_POLL_MS).unref();
    });
  }

  /** Returns whether any webhook is enabled. */
  private async poll(): Promise<boolean> {
    const found = await this.webhooks.acquireLeases(this.db, this.holder, [...this.running.keys()]);
    for (const lease of found?.acquired ?? []) this.running.set(lease.id, this.runWorker(lease));
    return found?.anyEnabled ?? false;
  }

  private async runWorker(lease: WebhookLease): Promise<void> {
    try {
      await this.worker.deliver(lease, this.stopping.signal);
      await this.webhooks.releaseLease(this.db, lease);
    } catch (error) {
      // The lease is left to expire, which delays the next try.
      logFailure(this.logger, error);
    }
    this.running.delete(lease.id);
  }
}
