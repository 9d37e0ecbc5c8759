import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import sql from 'sql-template-tag';
import { DataSource, type EntityManager } from 'typeorm';
import type { Db } from '../../platform/database/db.js';
import { Problem } from '../api/problems/problem.js';
import { findProviders } from '../../platform/find-providers.js';
import { EVENT_VERSION, type StoredEvent, type NewEvent } from './event.js';
import { WriteObserver } from './write-observer.js';
import { inBatches } from './projections/batches.js';
import { Projector } from './projections/projector.js';
import { RowChanges } from './projections/row-changes.js';
import { IdempotencyStore } from './idempotency-store.js';
import { CampaignEntity } from './entities/campaign.entity.js';
import { EventEntity } from './entities/event.entity.js';
import { TallyEntity } from './entities/tally.entity.js';
import type { CampaignTransaction, WriteContext } from './write.js';
import { CampaignWriteQueue } from './campaign-write-queue.js';

/** The statements for so few recur from write to write, and are worth preparing. */
const FEW_EVENTS = 8;

/** Carries a dry run's reply out of the transaction that it undoes. */
class Rehearsed extends Error {
  constructor(readonly reply: unknown) {
    super('The dry run is over.');
  }
}

/** The only way to change a campaign. */
@Injectable()
export class EventStore implements OnModuleInit {
  /** How many events this instance has committed. */
  appended = 0;
  private readonly uncommitted = new WeakMap<EntityManager, number>();
  private observers: WriteObserver[] = [];
  private readonly turns = new CampaignWriteQueue();

  constructor(
    private readonly projector: Projector,
    private readonly replies: IdempotencyStore,
    private readonly dataSource: DataSource,
    private readonly discovery: DiscoveryService,
  ) {}

  onModuleInit(): void {
    this.observers = findProviders(this.discovery, WriteObserver);
  }

  /** Runs `work` with the campaign locked. It is all stored, or none of it. */
  write<Scope extends WriteContext & { campaign: CampaignEntity }, Reply>(
    scope: Scope,
    work: (tx: Scope & CampaignTransaction) => Promise<Reply>,
  ): Promise<Reply> {
    const locked = async (db: Db): Promise<Reply> => {
      const campaign = await lockCampaign(db, scope.campaign.id);
      if (!campaign) throw Problem.notFound('campaign', scope.campaign.slug);
      for (const observer of scope.write.dryRun ? [] : this.observers)
        await observer.beforeWrite({ db, write: scope.write, campaign });
      const append = (events: Iterable<NewEvent>): Promise<void> =>
        this.append({ db, write: scope.write }, campaign, events);
      return this.replies.once({ db, write: scope.write }, campaign.id, () =>
        work({ ...scope, db, campaign, append }),
      );
    };
    // A write within another has had its turn.
    if (scope.db.inTransaction) return this.transact(scope, locked);
    return this.turns.take(scope.campaign.id, () => this.transact(scope, locked));
  }

  /** Starts a new campaign's log. `work` gives its first event, and the reply. */
  begin<Reply extends { id: string }>(
    writer: WriteContext,
    work: (db: Db) => Promise<{ event: NewEvent; reply: Reply }>,
  ): Promise<Reply> {
    return this.transact(writer, async (db) => {
      await lockCampaignSlugs(db);
      const tx = { db, write: writer.write };
      return this.replies.onceForNewCampaign(tx, async () => {
        const { event, reply } = await work(db);
        await this.append(tx, { id: reply.id, sequence: 0 }, [event]);
        return reply;
      });
    });
  }

  /** Deletes a campaign with all that is kept about it: the only erasure there is. */
  async erase({ db, campaign }: CampaignTransaction): Promise<void> {
    // The database lets events go only once their campaign has, and the others change tallies.
    const order = (table: unknown): number =>
      table === CampaignEntity ? -1 : Number(table === TallyEntity);
    const tables = this.dataSource.entityMetadatas.toSorted(
      (a, b) => order(a.target) - order(b.target),
    );
    for (const { target } of tables) {
      await db.manager.delete(target, {
        [target === CampaignEntity ? 'id' : 'campaignId']: campaign.id,
      });
    }
  }

  private async transact<Reply>(
    { db, write }: WriteContext,
    work: (db: Db) => Promise<Reply>,
  ): Promise<Reply> {
    try {
      const { reply, manager } = await db.transaction(async (tx) => {
        const reply = await work(tx);
        if (write.dryRun) throw new Rehearsed(reply);
        return { reply, manager: tx.manager };
      });
      if (!db.inTransaction) this.appended += this.uncommitted.get(manager) ?? 0;
      return reply;
    } catch (error) {
      if (error instanceof Rehearsed) return error.reply as Reply;
      throw error;
    }
  }

  private async append(
    { db, write }: WriteContext,
    campaign: { id: string; sequence: number },
    events: Iterable<NewEvent>,
  ): Promise<void> {
    const stamp = {
      campaignId: campaign.id,
      version: EVENT_VERSION,
      recordedAt: new Date(),
      author: write.author,
    };
    for await (const batch of inBatches(events)) {
      const logged = batch.map((event): StoredEvent => ({
        sequence: ++campaign.sequence,
        ...event,
        ...stamp,
      }));
      this.uncommitted.set(db.manager, (this.uncommitted.get(db.manager) ?? 0) + batch.length);
      const rows = new RowChanges();
      for (const event of logged) rows.insert(EventEntity, event.sequence, event);
      await this.projector.apply(
        batch.length <= FEW_EVENTS ? db.prepared : db,
        campaign.id,
        logged,
        rows,
      );
    }
  }
}

export function lockCampaign(db: Db, id: string): Promise<CampaignEntity | undefined> {
  return db.prepared.row<CampaignEntity>(sql`SELECT * FROM campaigns WHERE id = ${id} FOR UPDATE`);
}

/** Campaigns share one space of slugs, so those who choose one take turns. */
export function lockCampaignSlugs(db: Db): Promise<void> {
  return db.lock('campaign slugs');
}
