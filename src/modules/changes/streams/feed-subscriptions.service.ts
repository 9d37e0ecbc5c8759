import { Injectable } from '@nestjs/common';
import { setTimeout } from 'node:timers/promises';
import { Problem } from '../../../core/api/problems/problem.js';
import { loadCampaignScope } from '../../../core/auth/campaign-scope.js';
import type { Scope } from '../../../core/auth/scope.js';
import { isOutage } from '../../../platform/database/outage.js';
import { CampaignChangePoller } from '../campaign-change-poller.js';
import type { FeedMessage, FollowQuery } from '../change.dto.js';
import { ChangesService, type MessagePage } from '../changes.service.js';
import { FeedsRepository } from '../feeds.repository.js';
import { StreamLimiter } from './stream-limiter.js';
import { WakeSignal } from './wake-signal.js';

/** The most items that are held in memory for a subscriber who has stopped reading. */
const PAGE_SIZE = 200;
const RETRY_MS = 1000;
/** How often an idle subscription reads its feed, to keep the feed's lease. */
const LEASE_RENEWAL_MS = 5 * 60_000;

/** An endless feed. A page is read only on demand, and `return` stops it at once. */
export interface FeedSubscription extends AsyncIterableIterator<FeedMessage, void> {
  return(): Promise<IteratorResult<FeedMessage, void>>;
}

@Injectable()
export class FeedSubscriptionsService {
  private readonly limiter = new StreamLimiter();

  constructor(
    private readonly changes: ChangesService,
    private readonly poller: CampaignChangePoller,
    private readonly feeds: FeedsRepository,
  ) {}

  /** Rejects a bad cursor at once. The subscription throws when the caller loses access. */
  async subscribe(scope: Scope, query: FollowQuery): Promise<FeedSubscription> {
    const signal = new WakeSignal();
    const release = this.limiter.acquire(scope);
    const releaseAndThrow = (error: unknown): never => {
      release();
      throw error;
    };
    const first = await this.readPage(scope, query).catch(releaseAndThrow);
    const messages = this.messages(scope, query, first, signal);
    const subscription: FeedSubscription = {
      [Symbol.asyncIterator]: () => subscription,
      next: () => messages.next().catch(releaseAndThrow),
      // A generator's own `return` would wait until its next item.
      return: () => {
        release();
        signal.close();
        return messages.return();
      },
    };
    return subscription;
  }

  private async *messages(
    scope: Scope,
    { as }: FollowQuery,
    first: MessagePage,
    signal: WakeSignal,
  ): AsyncGenerator<FeedMessage, void> {
    const watching = this.poller.watch(scope.campaign.id).subscribe(() => signal.notify());
    const renewing = setInterval(() => signal.notify(), LEASE_RENEWAL_MS).unref();
    // Retries during an outage, since a browser that reconnects to a 503 gives up for good.
    const readNext = (after: string): Promise<MessagePage> =>
      this.readPage(scope, { after, as }).catch(async (error: unknown) => {
        if (!isOutage(error)) throw error;
        await setTimeout(RETRY_MS, undefined, { ref: false });
        signal.notify();
        return { items: [], nextCursor: after };
      });
    try {
      for (let page = first; ; page = await readNext(page.nextCursor)) {
        yield* page.items;
        if (page.items.length < PAGE_SIZE && !(await signal.wait())) return;
      }
    } finally {
      watching.unsubscribe();
      clearInterval(renewing);
    }
  }

  private async readPage(scope: Scope, { after, as }: FollowQuery): Promise<MessagePage> {
    const page = await this.changes.listMessages(scope, { after, as, limit: PAGE_SIZE });
    // Checked after the read, so that nothing written since a key was revoked is sent.
    await this.assertStillAuthorized(scope);
    return page;
  }

  private async assertStillAuthorized(scope: Scope): Promise<void> {
    const { db, campaign, holder } = scope;
    if (holder?.admin === false) {
      const key = await this.feeds.findKey(db, holder.campaignId, holder.id);
      if (!key) throw new Problem('unauthorized', 'The key has been revoked.');
      if (key.role !== holder.role)
        throw new Problem(
          'forbidden',
          'The key has another role now. Start again without a cursor.',
        );
    }
    await loadCampaignScope(scope.viewer.kinds, scope, campaign.id);
  }
}
