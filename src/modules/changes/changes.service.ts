import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import { seenAs } from '../../core/visibility/published-as.js';
import type { Scope } from '../../core/auth/scope.js';
import { pageSizeOf } from '../../core/api/paging/page.js';
import type { ChangesQuery, FeedItem, FeedMessage, FeedPage } from './change.dto.js';
import { parseFeedCursor, encodeFeedCursor, NOW } from './feed-cursor.js';
import { Feeds } from './refresh/feed-refresher.js';

/** A page whose items each carry their cursor. */
export interface Messages {
  readonly items: FeedMessage[];
  readonly nextCursor: string;
}

/** Reads the feed of a scope's viewer. It uses connections of its own: never call it in a transaction. */
@Injectable()
export class ChangesService {
  constructor(private readonly feeds: Feeds) {}

  /** Each record is there once, at its latest change. */
  async read(scope: Scope, query: ChangesQuery): Promise<Messages> {
    const feed = await this.feeds.current(seenAs(scope, query.as));
    const { number, began } = parseFeedCursor(feed, query.after);
    const limit = pageSizeOf(query);
    const rows = await scope.db.rows<FeedItem & { number: number }>(sql`
      SELECT type, id, slug, CASE WHEN fingerprint IS NULL THEN 'delete' ELSE 'upsert' END AS op, number
      FROM feed_records
      WHERE campaign_id = ${feed.campaignId} AND feed = ${feed.name} AND number > ${number}
        AND (fingerprint IS NOT NULL OR number > ${began})
      ORDER BY number LIMIT ${limit}`);
    const last = rows.at(-1)?.number ?? number;
    const reached = rows.length < limit ? Math.max(last, feed.counter) : last;
    return {
      items: rows.map(({ number, ...item }) => ({
        ...item,
        cursor: encodeFeedCursor(feed, { number, began }),
      })),
      nextCursor: encodeFeedCursor(feed, { number: reached, began }),
    };
  }

  async list(scope: Scope, query: ChangesQuery): Promise<FeedPage> {
    const { items, nextCursor } = await this.read(scope, query);
    return { items: items.map(({ cursor: _cursor, ...item }) => item), nextCursor };
  }

  /** The cursor after which only later changes come. */
  async latestCursor(scope: Scope): Promise<string> {
    const feed = await this.feeds.current(scope);
    return encodeFeedCursor(feed, parseFeedCursor(feed, NOW));
  }
}
