import sql from 'sql-template-tag';
import type { Db } from '../../platform/database/db.js';
import type { FeedEntity } from './feed.entity.js';

/** How long after a feed is read it still notes every state of its campaign. */
const LEASE = '10 minutes';
/** Granted on top, so that a feed is stamped at most this often. */
const SLACK = '1 minute';

/** How often a subscriber who is told nothing must read, to keep the lease. */
export const RENEWAL_MS = 5 * 60_000;

/** How the lease of a feed `f` stands. One that has lapsed holds until a write ends it. */
export type Lease = 'none' | 'lapsed' | 'running' | 'full';
export const LEASE_STATE = sql`CASE
  WHEN f.leased_until IS NULL THEN 'none'
  WHEN f.leased_until < now() THEN 'lapsed'
  WHEN f.leased_until < now() + ${LEASE}::interval THEN 'running' ELSE 'full' END`;

export function renewLease(db: Db, { campaignId, name }: FeedEntity): Promise<void> {
  return db.run(sql`
    UPDATE feeds SET leased_until = clock_timestamp() + ${LEASE}::interval + ${SLACK}::interval
    WHERE campaign_id = ${campaignId} AND name = ${name}`);
}

export function endLapsedLeases(db: Db, campaignId: string): Promise<void> {
  return db.run(sql`
    UPDATE feeds SET leased_until = NULL WHERE campaign_id = ${campaignId} AND leased_until < now()`);
}
