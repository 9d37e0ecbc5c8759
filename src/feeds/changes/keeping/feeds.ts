import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import { hasSecrets } from '../../../access/records.js';
import type { Scope } from '../../../access/scope.js';
import { Db } from '../../../platform/database/db.js';
import { Upkeep } from '../../../platform/database/upkeep.js';
import type { FeedRow } from './feed.tables.js';
import { feedNameOf, isCurrent, SHARED_FEEDS, standingOf } from './lens.js';
import { type Difference, Survey } from './survey.js';

const BATCH = 2000;

interface Refresh {
  readonly before: FeedRow;
  readonly after: FeedRow;
  readonly differences: readonly Difference[];
}

/** Brings a feed up to date when it is read, so that no write does any work for one. */
@Injectable()
export class Feeds {
  private readonly running = new Map<string, Promise<FeedRow>>();

  constructor(
    private readonly db: Db,
    private readonly survey: Survey,
    upkeep: Upkeep,
  ) {
    upkeep.add(() => this.dropThoseOfRevokedKeys());
  }

  /** The scope's feed, with all that had been written when it was asked for. */
  async current(scope: Scope): Promise<FeedRow> {
    const key = `${scope.campaign.id} ${feedNameOf(scope)}`;
    // One that is under way may have begun before the caller's last write. The next is shared.
    await Promise.allSettled([this.running.get(key) ?? Promise.resolve()]);
    const run =
      this.running.get(key) ?? this.refresh(scope).finally(() => this.running.delete(key));
    this.running.set(key, run);
    return run;
  }

  private async refresh(asked: Scope): Promise<FeedRow> {
    const scope = { ...asked, db: this.db };
    let standing = await standingOf(scope);
    const { sequence } = standing.scope.campaign;
    for (;;) {
      const { feed, sight } = standing;
      if (feed && isCurrent(standing)) return feed;
      // Another instance got there first, and the log has grown again since.
      if (feed?.lens?.sight === sight && feed.sequence > sequence) return feed;
      if (!feed) await this.open(scope);

      const refresh = await this.db.snapshot((db) => this.prepare({ ...scope, db }));
      if (refresh && (await this.db.transaction((db) => commit(db, refresh)))) return refresh.after;
      standing = await standingOf(scope);
    }
  }

  // The lock keeps a feed from outliving a campaign that is being deleted.
  private open(scope: Scope): Promise<void> {
    return this.db.run(sql`
      INSERT INTO feeds (campaign_id, name, sequence, counter)
      SELECT id, ${feedNameOf(scope)}, 0, 0 FROM campaigns WHERE id = ${scope.campaign.id} FOR KEY SHARE
      ON CONFLICT DO NOTHING`);
  }

  private async prepare(asked: Scope): Promise<Refresh | null> {
    const { scope, feed, sight, now } = await standingOf(asked);
    if (!feed) return null;
    const lens = { sight, now, secrets: await hasSecrets(scope) };
    const differences = await this.survey.of(scope, feed, lens);
    const counter = feed.counter + differences.filter(({ newView }) => newView).length;
    const after = { ...feed, sequence: scope.campaign.sequence, lens, counter };
    return { before: feed, after, differences };
  }

  private dropThoseOfRevokedKeys(): Promise<void> {
    return this.db.transaction(async (db) => {
      const dropped = await db.rows<FeedRow>(sql`
        WITH dropped AS (
          DELETE FROM feeds f WHERE name <> ALL(${SHARED_FEEDS})
            AND NOT EXISTS (SELECT FROM keys WHERE campaign_id = f.campaign_id AND id::text = f.name)
          RETURNING campaign_id, name)
        SELECT * FROM dropped`);
      for (const { campaignId, name } of dropped)
        await db.run(
          sql`DELETE FROM feed_records WHERE campaign_id = ${campaignId} AND feed = ${name}`,
        );
    });
  }
}

/** Stores it unless the feed has moved on. The feed's row lock makes numbers appear in their order. */
async function commit(db: Db, { before, after, differences }: Refresh): Promise<boolean> {
  const { campaignId, name } = before;
  const swapped = await db.row(sql`
    WITH swapped AS (
      UPDATE feeds SET sequence = ${after.sequence}, lens = ${JSON.stringify(after.lens)}, counter = ${after.counter}
      WHERE campaign_id = ${campaignId} AND name = ${name}
        AND sequence = ${before.sequence} AND counter = ${before.counter}
        AND lens::jsonb IS NOT DISTINCT FROM ${before.lens && JSON.stringify(before.lens)}::jsonb
      RETURNING name)
    SELECT * FROM swapped`);
  if (!swapped) return false;

  let { counter } = before;
  const rows = differences.map((row) => ({ ...row, number: row.newView ? ++counter : 0 }));
  for (let start = 0; start < rows.length; start += BATCH) {
    await db.run(sql`
      INSERT INTO feed_records AS r
      SELECT ${campaignId}, ${name}, subject, id, type, slug, entry, fingerprint, face, number
      FROM json_populate_recordset(NULL::feed_records, ${JSON.stringify(rows.slice(start, start + BATCH))})
      ON CONFLICT (campaign_id, feed, subject, id) DO UPDATE SET
        type = excluded.type, slug = excluded.slug, entry = excluded.entry, face = excluded.face,
        fingerprint = excluded.fingerprint, number = greatest(r.number, excluded.number)`);
  }
  return true;
}
