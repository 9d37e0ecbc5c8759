import { Injectable } from '@nestjs/common';
import { Problem } from '../../../core/api/problems/problem.js';
import type { Scope } from '../../../core/auth/scope.js';
import { type CampaignTransaction, WriteObserver } from '../../../core/event-store/write.js';
import { feedNameFor } from '../../../core/visibility/feed-audience.js';
import { VisibleOrderLoader } from '../../../core/visibility/order/visible-order-loader.js';
import { hasSecrets } from '../../../core/visibility/secrets.repository.js';
import { Db } from '../../../platform/database/db.js';
import { logFailure } from '../../../platform/database/outage.js';
import { ServiceLogger } from '../../../platform/logging/service-logger.js';
import type { FeedEntity } from '../feed.entity.js';
import { FeedsRepository, type FeedState } from '../feeds.repository.js';
import { FeedDiffer, type RecordDiff } from './feed-differ.js';

interface FeedUpdate {
  readonly before: FeedEntity;
  readonly after: FeedEntity;
  readonly diffs: readonly RecordDiff[];
}

/** Brings a feed up to date when it is read and, while its lease runs, before every write. */
@Injectable()
export class FeedRefresher extends WriteObserver {
  private readonly logger = new ServiceLogger(FeedRefresher.name);
  private readonly running = new Map<string, Promise<FeedEntity>>();

  constructor(
    private readonly db: Db,
    private readonly differ: FeedDiffer,
    private readonly feeds: FeedsRepository,
    private readonly orders: VisibleOrderLoader,
  ) {
    super();
  }

  /** Returns the scope's feed once it reflects every write that was made before this call. */
  async beforeRead(scope: Scope): Promise<FeedEntity> {
    const name = feedNameFor(scope);
    const key = `${scope.campaign.id} ${name}`;
    // A running refresh may predate the caller's last write, so callers share the next one.
    await Promise.allSettled([this.running.get(key) ?? Promise.resolve()]);
    const run =
      this.running.get(key) ??
      this.refreshAndLease({ ...scope, db: this.db }, name).finally(() => this.running.delete(key));
    this.running.set(key, run);
    return run;
  }

  /** Stores in each leased feed the state that a write will replace, which a client may hold. */
  async beforeWrite({ db, write, campaign }: Omit<CampaignTransaction, 'append'>): Promise<void> {
    const scope = { db, write, campaign, holder: null };
    const states = await this.feeds.listLeasedStates(scope);
    for (const state of states.filter((one) => !isUpToDate(one))) {
      // In a savepoint, so that a feed that fails cannot block the write that would repair it.
      await db
        .transaction((savepoint) => this.refreshUnderLock(savepoint, state))
        .catch((error: unknown) => logFailure(this.logger, error));
    }
    // Leases end after the refresh, since the state just stored began while they were running.
    if (states.some(({ lease }) => lease === 'expired')) await this.feeds.endExpiredLeases(scope);
  }

  private async refreshAndLease(scope: Scope, name: string): Promise<FeedEntity> {
    const state = await this.loadState(scope, name);
    const feed = await this.refreshInSnapshot(state, name);
    if (state.lease === 'fresh') return feed;
    // The lease starts after the refresh, so that no write has to catch up on a long-unread feed.
    await this.feeds.renewLease(this.db, feed);
    // Writes that were made before the lease started did not refresh the feed.
    return this.refreshInSnapshot(await this.loadState(scope, name), name);
  }

  private async refreshInSnapshot(first: FeedState, name: string): Promise<FeedEntity> {
    const { scope } = first;
    for (let state = first; ; state = await this.loadState(scope, name)) {
      const { feed, context } = state;
      if (feed && isUpToDate(state)) return feed;
      // On a retry, a write or another instance has refreshed the feed far enough for this caller.
      const isRetry = state !== first && feed?.lens?.sight === context.sight;
      if (isRetry && feed.sequence >= scope.campaign.sequence) return feed;

      if (!feed) await this.feeds.insert(scope, name);
      const update = await this.db.snapshot(async (db) =>
        this.prepare(await this.loadState({ ...scope, db }, name)),
      );
      if (update && (await this.db.transaction((db) => this.save(db, update)))) return update.after;
    }
  }

  private async refreshUnderLock(db: Db, first: FeedState): Promise<void> {
    let state = first;
    while (!isUpToDate(state)) {
      const update = await this.prepare(state);
      if (!update || (await this.save(db, update))) return;
      // A reader saved its refresh first, and that may be of an earlier state.
      state = await this.loadState(state.scope, update.before.name);
    }
  }

  private async loadState(scope: Scope, name: string): Promise<FeedState> {
    const state = await this.feeds.findState(scope, name);
    if (!state) throw Problem.notFound('campaign', scope.campaign.slug);
    return state;
  }

  private async prepare({ scope, feed, context }: FeedState): Promise<FeedUpdate | null> {
    if (!feed) return null;
    const ordered = await this.orders.withOrder(scope);
    const positions = Object.fromEntries(
      ordered.order.moves.map(({ deed }) => [deed.id, deed.position]),
    );
    const lens = { ...context, secrets: await hasSecrets(scope), positions };
    const diffs = await this.differ.diff(ordered, feed, lens);
    const counter = feed.counter + diffs.filter(({ replyChanged }) => replyChanged).length;
    const after = { ...feed, sequence: scope.campaign.sequence, lens, counter };
    return { before: feed, after, diffs };
  }

  /** False if another refresh was saved first. The row lock makes numbers commit in order. */
  private async save(db: Db, { before, after, diffs }: FeedUpdate): Promise<boolean> {
    if (!(await this.feeds.compareAndSwap(db, before, after))) return false;
    let { counter } = before;
    const records = diffs.map((diff) => ({ ...diff, number: diff.replyChanged ? ++counter : 0 }));
    await this.feeds.upsertRecords(db, before, records);
    return true;
  }
}

function isUpToDate({ scope, feed, context }: FeedState): boolean {
  if (feed?.sequence !== scope.campaign.sequence) return false;
  return feed.lens?.sight === context.sight && feed.lens.now === context.now;
}
