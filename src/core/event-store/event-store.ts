import { setImmediate } from 'node:timers/promises';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import type { Counter } from 'prom-client';
import type { Db } from '../../platform/database/db.js';
import { holdOpen, type OpenTransaction } from '../../platform/database/open-transaction.js';
import { findProviders } from '../../platform/find-providers.js';
import { MetricsRegistry } from '../../platform/metrics/metrics-registry.js';
import { Problem } from '../api/problems/problem.js';
import { CampaignWriteQueue } from './campaign-write-queue.js';
import type { CampaignEntity } from './entities/campaign.entity.js';
import { EventEntity } from './entities/event.entity.js';
import { EventLogRepository } from './event-log.repository.js';
import { EVENT_VERSION, type StoredEvent, type NewEvent } from './event.js';
import { IdempotencyStore } from './idempotency-store.js';
import { Projector } from './projections/projector.js';
import { RowChanges } from './projections/row-changes.js';
import {
  OpenRevisions,
  startOf,
  type LogEnd,
  type OpenRevision,
} from './revisions/open-revisions.js';
import {
  AppendGuard,
  withCause,
  WriteObserver,
  type CampaignTransaction,
  type WriteContext,
} from './write.js';

const BATCH_SIZE = 500;
/** Statements for batches up to this size recur often enough to be worth preparing. */
const MAX_PREPARED_EVENTS = 8;

/** Thrown to roll back a dry run's transaction. It carries the reply out. */
class DryRunRollback extends Error {
  constructor(readonly reply: unknown) {
    super('The dry run is over.');
  }
}

/** The only way to change a campaign. */
@Injectable()
export class EventStore implements OnModuleInit {
  private readonly appended: Counter;
  /** The events appended in each open transaction, which are counted once it commits. */
  private readonly uncommitted = new WeakMap<object, number>();
  /** The transactions of `begin` and `writeBatch`, which a `write` joins without ending them. */
  private readonly held = new WeakSet<Db>();
  private observers: WriteObserver[] = [];
  private guards: AppendGuard[] = [];
  private readonly queue = new CampaignWriteQueue();

  constructor(
    private readonly projector: Projector,
    private readonly idempotency: IdempotencyStore,
    private readonly repository: EventLogRepository,
    private readonly revisions: OpenRevisions,
    private readonly discovery: DiscoveryService,
    metrics: MetricsRegistry,
  ) {
    this.appended = metrics.counter('events_appended_total', 'Events that writes committed.');
  }

  onModuleInit(): void {
    this.observers = findProviders(this.discovery, WriteObserver);
    this.guards = findProviders(this.discovery, AppendGuard);
  }

  /** Runs `work` in one transaction, with the campaign locked. */
  write<Scope extends WriteContext & { campaign: CampaignEntity }, Reply>(
    scope: Scope,
    work: (tx: Scope & CampaignTransaction) => Promise<Reply>,
  ): Promise<Reply> {
    const locked = async (db: Db): Promise<Reply> => {
      const campaign = await this.repository.lockCampaign(db, scope.campaign.id);
      if (!campaign) throw Problem.notFound('campaign', scope.campaign.slug);
      const context = { db, write: scope.write };
      // Observers must not see the state between two writes of one transaction.
      const isFirst = !this.revisions.join(context, campaign.id).start;
      for (const observer of isFirst && !scope.write.dryRun ? this.observers : [])
        await observer.beforeWrite({ ...context, campaign });
      return this.idempotency.runOnce(context, campaign.id, () =>
        this.inRevision(context, campaign, (append) => {
          const appendIfOpen: typeof append = async (events) => {
            for (const guard of scope.write.unguarded ? [] : this.guards)
              guard.assertOpen(campaign);
            await append(events);
          };
          return work({ ...scope, db, campaign, append: appendIfOpen });
        }),
      );
    };
    if (this.held.has(scope.db)) return locked(scope.db);
    const { id } = scope.campaign;
    const run = (): Promise<Reply> => this.transact(scope, locked);
    // A nested write skips the queue, where it would wait for the write that contains it.
    return scope.db.inTransaction
      ? this.revisions.endingAfter(scope, id, run)
      : this.queue.run(id, run);
  }

  /**
   * Like `write`, for work that makes many writes on `tx.db` and fails if any does. They get no
   * savepoints, since PostgreSQL slows down for everyone once a transaction has more than 64.
   */
  writeBatch<Scope extends WriteContext & { campaign: CampaignEntity }, Reply>(
    scope: Scope,
    work: (tx: WriteContext) => Promise<Reply>,
  ): Promise<Reply> {
    return this.write(withCause(scope, { type: 'batch' }), (tx) => {
      this.held.add(tx.db);
      return work(tx);
    });
  }

  /**
   * Opens a transaction that a `write` on its `db` joins, so that the holder can read what was
   * written before it ends. For a dry run, a commit rolls back too.
   */
  async begin(scope: WriteContext & { campaign: CampaignEntity }): Promise<OpenTransaction> {
    const transaction = await holdOpen((work) =>
      this.queue.run(scope.campaign.id, () => this.transact(scope, work)),
    );
    this.held.add(transaction.db);
    this.revisions.join({ db: transaction.db, write: scope.write }, scope.campaign.id);
    return transaction;
  }

  /** Creates a new campaign's log. `work` returns the first event and the reply. */
  createLog<Reply extends { id: string }>(
    context: WriteContext,
    work: (db: Db) => Promise<{ event: NewEvent; reply: Reply }>,
  ): Promise<Reply> {
    return this.transact(context, async (db) => {
      await this.lockCampaignSlugs(db);
      const tx = { db, write: context.write };
      return this.idempotency.runOnce(tx, null, async () => {
        const { event, reply } = await work(db);
        await this.revisions.endingAfter(tx, reply.id, () =>
          this.inRevision(tx, { id: reply.id, sequence: 0 }, (append) => append([event])),
        );
        return reply;
      });
    });
  }

  /** Slugs are unique across campaigns, so call this before choosing one. `createLog` does so. */
  lockCampaignSlugs(db: Db): Promise<void> {
    return db.lock('campaign slugs');
  }

  private async transact<Reply>(
    { db, write }: WriteContext,
    work: (db: Db) => Promise<Reply>,
  ): Promise<Reply> {
    try {
      const { reply, count } = await db.transaction(async (tx) => {
        const reply = await work(tx);
        if (write.dryRun) throw new DryRunRollback(reply);
        return { reply, count: this.uncommitted.get(tx.identity) ?? 0 };
      });
      if (!db.inTransaction) this.appended.inc(count);
      return reply;
    } catch (error) {
      if (error instanceof DryRunRollback) return error.reply as Reply;
      throw error;
    }
  }

  /** Lets `work` append to the open revision, and then names that in the receipt. */
  private async inRevision<Reply>(
    context: WriteContext,
    campaign: LogEnd,
    work: (append: CampaignTransaction['append']) => Promise<Reply>,
  ): Promise<Reply> {
    const { dryRun, receipt } = context.write;
    const revision = this.revisions.join(context, campaign.id);
    startOf(revision, campaign);
    const reply = await work((events) => this.append(context, campaign, revision, events));
    revision.hasEvents ||=
      !dryRun && campaign.sequence >= startOf(revision, campaign).firstSequence;
    if (receipt && revision.hasEvents) receipt.revision = revision.header.id;
    return reply;
  }

  private async append(
    { db, write }: WriteContext,
    campaign: LogEnd,
    revision: OpenRevision,
    events: Iterable<NewEvent>,
  ): Promise<void> {
    const { firstSequence, recordedAt } = startOf(revision, campaign);
    const metadata = {
      campaignId: campaign.id,
      version: EVENT_VERSION,
      recordedAt,
      author: write.author,
    };
    for await (const batch of inBatches(events)) {
      const stored = batch.map((event): StoredEvent => ({
        ...event,
        ...metadata,
        sequence: ++campaign.sequence,
        revision: campaign.sequence === firstSequence ? revision.header : null,
      }));
      this.uncommitted.set(db.identity, (this.uncommitted.get(db.identity) ?? 0) + batch.length);
      const rows = new RowChanges();
      for (const event of stored) rows.insert(EventEntity, event.sequence, event);
      revision.projector.apply(stored, rows);
      const target = batch.length <= MAX_PREPARED_EVENTS ? db.prepared : db;
      await this.projector.apply(target, campaign.id, stored, rows);
    }
  }
}

/** Splits events into batches that fit one statement, and lets other requests run in between. */
async function* inBatches(events: Iterable<NewEvent>): AsyncGenerator<NewEvent[]> {
  let batch: NewEvent[] = [];
  for (const event of events) {
    if (batch.push(event) < BATCH_SIZE) continue;
    yield batch;
    batch = [];
    // The embedded database answers without ever returning to the event loop.
    await setImmediate();
  }
  if (batch.length > 0) yield batch;
}
