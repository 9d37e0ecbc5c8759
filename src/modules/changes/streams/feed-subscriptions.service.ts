import { setTimeout } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { Problem } from '../../../core/api/problems/problem.js';
import { loadCampaignScope } from '../../../core/auth/campaign-scope.js';
import { CredentialsService } from '../../../core/auth/credentials.service.js';
import { characterReadAs, type Scope } from '../../../core/auth/scope.js';
import { hasBecomeGuest } from '../../../core/visibility/key-access.js';
import { isOutage } from '../../../platform/database/outage.js';
import { CampaignChangePoller } from '../campaign-change-poller.js';
import type { FeedMessage, FollowQuery } from '../change.dto.js';
import { ChangesService, type MessagePage } from '../changes.service.js';
import { StreamLimiter } from './stream-limiter.js';

/** The most items that are held in memory for a subscriber who has stopped reading. */
const PAGE_SIZE = 200;
const RETRY_MS = 1000;
/** How often an idle subscription reads its feed, to keep the feed's lease. */
const LEASE_RENEWAL_MS = 5 * 60_000;
const ROLE_CHANGED = 'The key has another role now. Start again without a cursor.';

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
    private readonly credentials: CredentialsService,
  ) {}

  /** Rejects a bad cursor at once. The subscription throws when the caller loses access. */
  async subscribe(scope: Scope, query: FollowQuery): Promise<FeedSubscription> {
    const closing = new AbortController();
    const release = this.limiter.acquire(scope);
    const releaseAndThrow = (error: unknown): never => {
      release();
      throw error;
    };
    const first = await this.readPage(scope, query).catch(releaseAndThrow);
    const messages = this.messages(scope, first, closing.signal);
    const subscription: FeedSubscription = {
      [Symbol.asyncIterator]: () => subscription,
      next: () => messages.next().catch(releaseAndThrow),
      // A generator's own `return` would wait until its next item.
      return: () => {
        release();
        closing.abort();
        return messages.return();
      },
    };
    return subscription;
  }

  private async *messages(
    scope: Scope,
    first: MessagePage,
    closed: AbortSignal,
  ): AsyncGenerator<FeedMessage, void> {
    // Notifications that come while a page is being read or sent count as one.
    let resolve: () => void;
    let notified = new Promise<void>((wake) => (resolve = wake));
    const notify = (): void => resolve();
    closed.addEventListener('abort', notify);
    const stopWatching = this.poller.watch({ campaignId: scope.campaign.id, notify });
    const renewing = setInterval(notify, LEASE_RENEWAL_MS).unref();
    // Retries during an outage, since a browser that reconnects to a 503 gives up for good.
    const readNext = (after: string): Promise<MessagePage> =>
      this.readPage(scope, { after }).catch(async (error: unknown) => {
        if (!isOutage(error)) throw error;
        await setTimeout(RETRY_MS, undefined, { ref: false });
        notify();
        return { items: [], nextCursor: after };
      });
    try {
      for (let page = first; ; page = await readNext(page.nextCursor)) {
        yield* page.items;
        if (page.items.length === PAGE_SIZE) continue;
        await notified;
        if (closed.aborted) return;
        notified = new Promise((wake) => (resolve = wake));
      }
    } finally {
      stopWatching();
      clearInterval(renewing);
    }
  }

  private async readPage(scope: Scope, { after }: FollowQuery): Promise<MessagePage> {
    const page = await this.changes.listMessages(scope, { after, limit: PAGE_SIZE });
    // Access is checked after the read, so that nothing written since a key was revoked is sent.
    await this.assertStillAllowed(scope);
    return page;
  }

  private async assertStillAllowed(scope: Scope): Promise<void> {
    const { campaign, holder, viewer } = scope;
    const now = await loadCampaignScope(viewer.kinds, scope, campaign.id);
    if (holder?.admin !== false) return;
    const key = await this.credentials.findHolderByHash(holder.hash);
    if (key?.admin !== false) throw new Problem('unauthorized', 'The key is no longer valid.');
    if (key.role !== holder.role || hasBecomeGuest(viewer, now.viewer))
      throw new Problem('forbidden', ROLE_CHANGED);
    const character = characterReadAs(scope);
    if (character && holder.characters.includes(character) && !key.characters.includes(character))
      throw new Problem('forbidden', 'The key no longer plays this character.');
  }
}
