import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import type { Scope } from '../../../core/auth/scope.js';
import { Db } from '../../../platform/database/db.js';
import { MaintenanceScheduler } from '../../../platform/database/maintenance-scheduler.js';
import type { FeedEntity } from '../feed.entity.js';
import { renewLease } from '../feed-state.js';
import {
  feedNameOf,
  isCurrent,
  SHARED_FEEDS,
  type Standing,
  standingOf,
} from '../feeds.repository.js';
import { commit, prepare } from '../feed-records.repository.js';
import { FeedDiffer } from './feed-differ.js';

/** Brings a feed up to date when it is read, and keeps it in use. */
@Injectable()
export class Feeds {
  private readonly running = new Map<string, Promise<FeedEntity>>();

  constructor(
    private readonly db: Db,
    private readonly survey: FeedDiffer,
    upkeep: MaintenanceScheduler,
  ) {
    upkeep.add(() => this.dropThoseOfRevokedKeys());
  }

  /** The scope's feed, with all that had been written when it was asked for. */
  async current(scope: Scope): Promise<FeedEntity> {
    const key = `${scope.campaign.id} ${feedNameOf(scope)}`;
    // One that is under way may have begun before the caller's last write. The next is shared.
    await Promise.allSettled([this.running.get(key) ?? Promise.resolve()]);
    const run = this.running.get(key) ?? this.use(scope).finally(() => this.running.delete(key));
    this.running.set(key, run);
    return run;
  }

  private async use(asked: Scope): Promise<FeedEntity> {
    const [scope, name] = [{ ...asked, db: this.db }, feedNameOf(asked)];
    const standing = await standingOf(scope, name);
    const feed = await this.refresh(standing, name);
    if (standing.lease === 'full') return feed;
    // Leased only now, so that no write has to make up for a long absence.
    await renewLease(this.db, feed);
    // Writes until then did not know of the lease.
    return this.refresh(await standingOf(scope, name), name);
  }

  private async refresh(first: Standing, name: string): Promise<FeedEntity> {
    const { scope } = first;
    for (let standing = first; ; standing = await standingOf(scope, name)) {
      const { feed, sight } = standing;
      if (feed && isCurrent(standing)) return feed;
      // A write or another instance got there first, and the log has grown again since.
      if (
        feed?.lens?.sight === sight &&
        feed.sequence >= scope.campaign.sequence &&
        standing !== first
      )
        return feed;

      if (!feed) await this.open(scope.campaign.id, name);
      const refresh = await this.db.snapshot(async (db) =>
        prepare(this.survey, await standingOf({ ...scope, db }, name)),
      );
      if (refresh && (await this.db.transaction((db) => commit(db, refresh)))) return refresh.after;
    }
  }

  // The lock keeps a feed from outliving a campaign that is being deleted.
  private open(campaignId: string, name: string): Promise<void> {
    return this.db.run(sql`
      INSERT INTO feeds (campaign_id, name, sequence, counter)
      SELECT id, ${name}, 0, 0 FROM campaigns WHERE id = ${campaignId} FOR KEY SHARE
      ON CONFLICT DO NOTHING`);
  }

  // It waits for no feed, since a write takes several in an order of its own.
  private dropThoseOfRevokedKeys(): Promise<void> {
    return this.db.transaction(async (db) => {
      const dropped = await db.rows<FeedEntity>(sql`
        WITH dropped AS (
          DELETE FROM feeds WHERE (campaign_id, name) IN (
            SELECT campaign_id, name FROM feeds f WHERE name <> ALL(${SHARED_FEEDS})
              AND NOT EXISTS (SELECT FROM keys WHERE campaign_id = f.campaign_id AND id::text = f.name)
            FOR UPDATE SKIP LOCKED)
          RETURNING campaign_id, name)
        SELECT * FROM dropped`);
      for (const { campaignId, name } of dropped)
        await db.run(
          sql`DELETE FROM feed_records WHERE campaign_id = ${campaignId} AND feed = ${name}`,
        );
    });
  }
}
