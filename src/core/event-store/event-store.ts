import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import type { Db } from '../../platform/database/db.js';
import { holdOpen, type OpenTransaction } from '../../platform/database/open-transaction.js';
import { findProviders } from '../../platform/find-providers.js';
import { Problem } from '../api/problems/problem.js';
import { CampaignWriteQueue } from './campaign-write-queue.js';
import type { CampaignEntity } from './entities/campaign.entity.js';
import { EventAppender } from './event-appender.js';
import { EventLogRepository } from './event-log.repository.js';
import type { NewEvent } from './event.js';
import { IdempotencyStore } from './idempotency-store.js';
import { OpenRevisions } from './revisions/open-revisions.js';
import {
  AppendGuard,
  withCause,
  WriteObserver,
  type CampaignTransaction,
  type WriteContext,
} from './write.js';

/** Thrown to roll back a dry run's transaction. It carries the reply out. */
class DryRunRollback extends Error {
  constructor(readonly reply: unknown) {
    super('The dry run is over.');
  }
}

/** The only way to change a campaign. */
@Injectable()
export class EventStore implements OnModuleInit {
  /** The transactions of `begin` and `writeBatch`, which a `write` joins without ending them. */
  private readonly held = new WeakSet<Db>();
  private observers: WriteObserver[] = [];
  private guards: AppendGuard[] = [];
  private readonly queue = new CampaignWriteQueue();

  constructor(
    private readonly appender: EventAppender,
    private readonly idempotency: IdempotencyStore,
    private readonly repository: EventLogRepository,
    private readonly revisions: OpenRevisions,
    private readonly discovery: DiscoveryService,
  ) {}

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
        this.appender.inRevision(context, campaign, (append) => {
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
          this.appender.inRevision(tx, { id: reply.id, sequence: 0 }, (append) => append([event])),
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
      const { reply, tx } = await db.transaction(async (tx) => {
        const reply = await work(tx);
        if (write.dryRun) throw new DryRunRollback(reply);
        return { reply, tx };
      });
      if (!db.inTransaction) this.appender.countCommitted(tx);
      return reply;
    } catch (error) {
      if (error instanceof DryRunRollback) return error.reply as Reply;
      throw error;
    }
  }
}
