import { Injectable } from '@nestjs/common';
import { setTimeout } from 'node:timers/promises';
import sql from 'sql-template-tag';
import { loadCampaignScope } from '../../../core/auth/campaign-scope.js';
import type { KeyEntity } from '../../keys/key.entity.js';
import type { Scope } from '../../../core/auth/scope.js';
import { isOutage } from '../../../platform/database/outage.js';
import { Problem } from '../../../core/api/problems/problem.js';
import type { FeedMessage, FollowQuery } from '../change.dto.js';
import { ChangesService, type Messages } from '../changes.service.js';
import { RENEWAL_MS } from '../feed-state.js';
import { CampaignChangePoller } from '../campaign-change-poller.js';
import { StreamLimiter } from './stream-limiter.js';

/** All that is held for a subscriber who has stopped reading. */
const PAGE = 200;
const RETRY_MS = 1000;

/** A feed without end. Nothing is read until it is asked for, and `return` stops it at once. */
export interface FeedSubscription extends AsyncIterableIterator<FeedMessage, void> {
  return(): Promise<IteratorResult<FeedMessage, void>>;
}

@Injectable()
export class FeedSubscriptionsService {
  private readonly seats = new StreamLimiter();

  constructor(
    private readonly changes: ChangesService,
    private readonly pulse: CampaignChangePoller,
  ) {}

  /** A bad cursor is refused here. Later it throws once the caller may no longer read this feed. */
  async subscribe(scope: Scope, { after, as }: FollowQuery): Promise<FeedSubscription> {
    const read = async (cursor: string | undefined): Promise<Messages> => {
      const page = await this.changes.read(scope, { after: cursor, as, limit: PAGE });
      // Asked afterwards, so that nothing written since a key was revoked can slip out.
      await assertStillAdmitted(scope);
      return page;
    };
    const bell = new Bell();
    const leave = this.seats.acquire(scope);
    const leaveWith = (error: unknown): never => {
      leave();
      throw error;
    };
    const messages = this.messages(scope, await read(after).catch(leaveWith), read, bell);
    const following: FeedSubscription = {
      [Symbol.asyncIterator]: () => following,
      next: () => messages.next().catch(leaveWith),
      // A generator would put this off until it next had something to give.
      return: () => {
        leave();
        bell.silence();
        return messages.return();
      },
    };
    return following;
  }

  private async *messages(
    { campaign }: Scope,
    first: Messages,
    read: (cursor: string) => Promise<Messages>,
    bell: Bell,
  ): AsyncGenerator<FeedMessage, void> {
    const listening = this.pulse.watch(campaign.id).subscribe(() => bell.ring());
    const renewing = setInterval(() => bell.ring(), RENEWAL_MS).unref();
    // It outlasts an outage, since a browser that reconnected to a 503 would give up for good.
    const readOn = (cursor: string): Promise<Messages> =>
      read(cursor).catch(async (error: unknown) => {
        if (!isOutage(error)) throw error;
        await setTimeout(RETRY_MS, undefined, { ref: false });
        bell.ring();
        return { items: [], nextCursor: cursor };
      });
    try {
      for (let page = first; ; page = await readOn(page.nextCursor)) {
        yield* page.items;
        if (page.items.length < PAGE && !(await bell.rung())) return;
      }
    } finally {
      listening.unsubscribe();
      clearInterval(renewing);
    }
  }
}

/** Remembers that it was rung, however often, until someone waits for it. */
class Bell {
  private pending = false;
  private silenced = false;
  private wake: (() => void) | undefined;

  ring(): void {
    this.pending = true;
    this.wake?.();
  }

  silence(): void {
    this.silenced = true;
    this.ring();
  }

  /** False if it will never ring again. */
  async rung(): Promise<boolean> {
    if (!this.pending) await new Promise<void>((resolve) => (this.wake = resolve));
    this.pending = this.silenced;
    return !this.silenced;
  }
}

async function assertStillAdmitted(scope: Scope): Promise<void> {
  const { db, campaign, holder } = scope;
  if (holder?.admin === false) {
    const key = await db.row<Pick<KeyEntity, 'role'>>(
      sql`SELECT role FROM keys WHERE campaign_id = ${holder.campaignId} AND id = ${holder.id}`,
    );
    if (!key) throw new Problem('unauthorized', 'The key has been revoked.');
    if (key.role !== holder.role)
      throw new Problem('forbidden', 'The key has another role now. Start again without a cursor.');
  }
  await loadCampaignScope(scope, campaign.id);
}
