import { Injectable } from '@nestjs/common';
import sql, { type Sql } from 'sql-template-tag';
import type { Scope } from '../../core/auth/scope.js';
import type { CampaignEntity } from '../../core/event-store/entities/campaign.entity.js';
import { nowOf } from '../../core/timeline/present.js';
import { feedViewer, SHARED_FEEDS } from '../../core/visibility/feed-audience.js';
import type { Role } from '../../core/visibility/roles.js';
import type { Db } from '../../platform/database/db.js';
import type { FeedState } from './feed-state.js';
import type { FeedEntity } from './feed.entity.js';
import { DEED_KINDS } from '../deeds/deed-kinds.js';

/** How long after a feed is read every write still refreshes it first. */
const LEASE = '10 minutes';
/** Added to each lease, so that a feed's row is updated at most this often. */
const LEASE_SLACK = '1 minute';

type CampaignScope = Omit<Scope, 'viewer' | 'asOf'>;

interface StateRow extends CampaignEntity, Pick<FeedState, 'feed' | 'lease'> {
  readonly audience: string;
  readonly begun: Date;
  readonly plays: string[] | null;
}

@Injectable()
export class FeedsRepository {
  /** Undefined if the campaign has been deleted. */
  async findState(scope: CampaignScope, name: string): Promise<FeedState | undefined> {
    return (await this.selectStates(scope, sql`SELECT ${name}::text`))[0];
  }

  listLeasedStates(scope: CampaignScope): Promise<FeedState[]> {
    return this.selectStates(
      scope,
      sql`SELECT name FROM feeds WHERE campaign_id = ${scope.campaign.id} AND leased_until IS NOT NULL`,
    );
  }

  /** The lock keeps a new feed from outliving a campaign that is being deleted. */
  insert({ db, campaign }: Scope, name: string): Promise<void> {
    return db.run(sql`
      INSERT INTO feeds (campaign_id, name, sequence, counter)
      SELECT id, ${name}, 0, 0 FROM campaigns WHERE id = ${campaign.id} FOR KEY SHARE
      ON CONFLICT DO NOTHING`);
  }

  /** Stores `after` and locks the row, or returns false if the row no longer equals `before`. */
  async compareAndSwap(db: Db, before: FeedEntity, after: FeedEntity): Promise<boolean> {
    const swapped = await db.row(sql`
      WITH swapped AS (
        UPDATE feeds SET sequence = ${after.sequence}, lens = ${JSON.stringify(after.lens)}, counter = ${after.counter}
        WHERE campaign_id = ${before.campaignId} AND name = ${before.name}
          AND sequence = ${before.sequence} AND counter = ${before.counter}
          AND lens::jsonb IS NOT DISTINCT FROM ${before.lens && JSON.stringify(before.lens)}::jsonb
        RETURNING name)
      SELECT * FROM swapped`);
    return swapped !== undefined;
  }

  renewLease(db: Db, { campaignId, name }: FeedEntity): Promise<void> {
    return db.run(sql`
      UPDATE feeds SET leased_until = clock_timestamp() + ${LEASE}::interval + ${LEASE_SLACK}::interval
      WHERE campaign_id = ${campaignId} AND name = ${name}`);
  }

  endExpiredLeases({ db, campaign }: CampaignScope): Promise<void> {
    return db.run(sql`
      UPDATE feeds SET leased_until = NULL WHERE campaign_id = ${campaign.id} AND leased_until < now()`);
  }

  /** Skips locked feeds: a write locks several in its own order, so waiting could deadlock. */
  deleteForRevokedKeys(db: Db): Promise<Pick<FeedEntity, 'campaignId' | 'name'>[]> {
    return db.rows(sql`
      WITH dropped AS (
        DELETE FROM feeds WHERE (campaign_id, name) IN (
          SELECT campaign_id, name FROM feeds f WHERE name <> ALL(${SHARED_FEEDS})
            AND NOT EXISTS (SELECT FROM keys WHERE campaign_id = f.campaign_id AND id::text = f.name)
          FOR UPDATE SKIP LOCKED)
        RETURNING campaign_id, name)
      SELECT * FROM dropped`);
  }

  /** A campaign's version changes with its log and its keys, and is null once it is deleted. */
  listCampaignVersions(db: Db, ids: string[]): Promise<{ id: string; version: string | null }[]> {
    return db.rows(sql`
      SELECT wanted AS id, (
        SELECT concat_ws(' ', c.sequence,
          (SELECT recorded_at FROM events WHERE campaign_id = c.id AND sequence = 1),
          (SELECT md5(string_agg(concat(id, role, characters), '' ORDER BY id)) FROM keys WHERE campaign_id = c.id))
        FROM campaigns c WHERE c.id = wanted) AS version
      FROM unnest(${ids}::uuid[]) wanted`);
  }

  findKey(db: Db, campaignId: string, id: string): Promise<{ role: Role } | undefined> {
    return db.row(sql`SELECT role FROM keys WHERE campaign_id = ${campaignId} AND id = ${id}`);
  }

  private async selectStates(caller: CampaignScope, names: Sql): Promise<FeedState[]> {
    const { id } = caller.campaign;
    const rows = await caller.db.prepared.rows<StateRow>(sql`
      SELECT c.*, audience,
        CASE WHEN f.leased_until IS NULL THEN 'none' WHEN f.leased_until < now() THEN 'expired'
          WHEN f.leased_until < now() + ${LEASE}::interval THEN 'running' ELSE 'fresh' END AS lease,
        (SELECT recorded_at FROM events WHERE campaign_id = c.id AND sequence = 1) AS begun,
        (SELECT characters FROM keys WHERE campaign_id = c.id AND id::text = audience) AS plays,
        CASE WHEN f.name IS NOT NULL THEN json_build_object(
          'campaignId', c.id, 'name', f.name, 'sequence', f.sequence, 'lens', f.lens, 'counter', f.counter) END AS feed
      FROM (${names}) wanted (audience) JOIN campaigns c ON c.id = ${id}
        LEFT JOIN feeds f ON f.campaign_id = ${id} AND f.name = audience`);
    return rows.map(({ audience, lease, begun, plays, feed, ...campaign }) => {
      const { openSheets, options, enforcement } = campaign;
      const viewer = feedViewer(DEED_KINDS, audience, openSheets, plays);
      const scope = { ...caller, campaign, viewer, asOf: null };
      const sight = JSON.stringify([begun, plays, viewer.readsMechanics, options, enforcement]);
      return { scope, feed, lease, context: { sight, now: nowOf(scope) } };
    });
  }
}
