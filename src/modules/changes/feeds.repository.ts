import { Injectable } from '@nestjs/common';
import { chunk } from 'es-toolkit';
import sql, { type Sql } from 'sql-template-tag';
import { hiddenFieldKeys } from '../../core/annotations/secret-fields.js';
import { tenantOf } from '../../core/auth/owners.sql.js';
import type { Scope } from '../../core/auth/scope.js';
import type { CampaignEntity } from '../../core/event-store/entities/campaign.entity.js';
import type { Subject } from '../../core/event-store/revisions/revision-outline.js';
import { nowOf } from '../../core/timeline/present.js';
import { RulesetRegistry } from '../../core/timeline/ruleset-registry.js';
import { CHARACTER_FEED, feedViewer, SHARED_FEEDS } from '../../core/visibility/feed-audience.js';
import type { Db } from '../../platform/database/db.js';
import { DEED_KINDS } from '../deeds/deed-kinds.js';
import type { FeedItem } from './change.dto.js';
import type { FeedPosition } from './feed-cursor.js';
import type { RecordKey } from './feed-subjects.js';
import type { FeedContext, FeedEntity, FeedRecord } from './feed.entity.js';

/** How long after a feed is read every write still refreshes it first. */
const LEASE = '10 minutes';
/** Added to each lease, so that a feed's row is updated at most this often. */
const LEASE_SLACK = '1 minute';
const UPSERT_BATCH_SIZE = 2000;

type FeedKey = Pick<FeedEntity, 'campaignId' | 'name'>;
type Numbered<Row> = Row & { readonly number: number };
type ItemRow = Numbered<FeedItem>;
type CampaignScope = Omit<Scope, 'viewer' | 'asOf'>;

/** A stored feed, beside the present state of its campaign. */
export interface FeedState {
  /** The scope of the feed's audience, with the campaign and the key as they are now. */
  readonly scope: Scope;
  readonly context: Omit<FeedContext, 'secrets'>;
  /** Null if nobody has read the feed yet. */
  readonly feed: FeedEntity | null;
  /** An `expired` lease still applies until a write ends it. A `fresh` lease needs no renewal. */
  readonly lease: 'none' | 'expired' | 'running' | 'fresh';
}

interface StateRow extends CampaignEntity, Pick<FeedState, 'feed' | 'lease'> {
  readonly audience: string;
  readonly begun: Date;
  readonly plays: string[] | null;
}

@Injectable()
export class FeedsRepository {
  constructor(private readonly rulesets: RulesetRegistry) {}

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

  /**
   * Deletes the feeds of revoked keys and deleted characters. It skips locked feeds: a write locks
   * several in its own order, so waiting could deadlock.
   */
  async deleteUnowned(db: Db): Promise<void> {
    const dropped = await db.rows<FeedKey>(sql`
      WITH dropped AS (
        DELETE FROM feeds WHERE (campaign_id, name) IN (
          SELECT campaign_id, name FROM feeds f WHERE name <> ALL(${SHARED_FEEDS})
            AND NOT EXISTS (SELECT FROM keys WHERE campaign_id = f.campaign_id AND id::text = f.name)
            AND NOT EXISTS (SELECT FROM characters WHERE campaign_id = f.campaign_id
              AND id = substring(f.name FROM ${`^${CHARACTER_FEED}(.+)`}::text)::uuid)
          FOR UPDATE SKIP LOCKED)
        RETURNING campaign_id, name)
      SELECT * FROM dropped`);
    for (const { campaignId, name } of dropped)
      await db.run(
        sql`DELETE FROM feed_records WHERE campaign_id = ${campaignId} AND feed = ${name}`,
      );
  }

  /** A campaign's version changes with its log, its keys and its tenant, and is null once it is deleted. */
  listCampaignVersions(db: Db, ids: string[]): Promise<{ id: string; version: string | null }[]> {
    return db.rows(sql`
      SELECT wanted AS id, (
        SELECT concat_ws(' ', c.sequence,
          (SELECT recorded_at FROM events WHERE campaign_id = c.id AND sequence = 1),
          (SELECT md5(string_agg(concat(id, role, characters, expires_at <= now()), '' ORDER BY id)) FROM keys WHERE campaign_id = c.id),
          (SELECT md5(string_agg(hash, '' ORDER BY hash)) FROM credentials WHERE campaign_id = c.id),
          (SELECT key_hash FROM tenants WHERE id = ${tenantOf('c')}))
        FROM campaigns c WHERE c.id = wanted) AS version
      FROM unnest(${ids}::uuid[]) wanted`);
  }

  listItems(db: Db, feed: FeedKey, after: FeedPosition, limit: number | null): Promise<ItemRow[]> {
    return db.rows(sql`
      SELECT type, id, CASE WHEN fingerprint IS NOT NULL OR number > ${after.slugsAfter} THEN slug END AS slug,
        CASE WHEN fingerprint IS NULL THEN 'delete' ELSE 'upsert' END AS op,
        fingerprint IS NOT NULL AND appeared > ${after.caughtUp} AS is_new, number
      FROM feed_records
      WHERE campaign_id = ${feed.campaignId} AND feed = ${feed.name} AND number > ${after.number}
        AND (fingerprint IS NOT NULL OR number > ${after.began})
      ORDER BY number LIMIT ${limit}`);
  }

  listVisibleRecords(db: Db, feed: FeedKey): Promise<RecordKey[]> {
    return db.rows(sql`
      SELECT subject, id FROM feed_records
      WHERE campaign_id = ${feed.campaignId} AND feed = ${feed.name} AND fingerprint IS NOT NULL`);
  }

  findRecords(db: Db, feed: FeedKey, subject: Subject, ids: string[]): Promise<FeedRecord[]> {
    return db.rows(sql`
      SELECT r.* FROM unnest(${ids}::uuid[]) wanted, LATERAL (
        SELECT subject, id, type, slug, entry, fingerprint, face FROM feed_records
        WHERE campaign_id = ${feed.campaignId} AND feed = ${feed.name} AND subject = ${subject} AND id = wanted
        LIMIT 1) r`);
  }

  /** A record whose `number` is 0 keeps the number that it has. */
  async upsertRecords(db: Db, feed: FeedKey, records: Numbered<FeedRecord>[]): Promise<void> {
    for (const batch of chunk(records, UPSERT_BATCH_SIZE)) {
      await db.run(sql`
        INSERT INTO feed_records AS r
        SELECT ${feed.campaignId}, ${feed.name}, subject, id, type, slug, entry, fingerprint, face, number, number
        FROM json_populate_recordset(NULL::feed_records, ${JSON.stringify(batch)})
        ON CONFLICT (campaign_id, feed, subject, id) DO UPDATE SET
          type = excluded.type, slug = excluded.slug, entry = excluded.entry, face = excluded.face,
          fingerprint = excluded.fingerprint, number = greatest(r.number, excluded.number),
          appeared = CASE WHEN r.fingerprint IS NULL THEN excluded.appeared ELSE r.appeared END`);
    }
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
      const readable = [viewer.readsMechanics, ...hiddenFieldKeys(scope)];
      if (!this.rulesets.findRules(campaign)) readable.push('without rules');
      const sight = JSON.stringify([begun, plays, readable, options, enforcement]);
      return { scope, feed, lease, context: { sight, now: nowOf(scope) } };
    });
  }
}
