import { Injectable } from '@nestjs/common';
import { pageSizeOf } from '../../core/api/paging/page.js';
import type { Scope } from '../../core/auth/scope.js';
import { Db } from '../../platform/database/db.js';
import { MaintenanceScheduler } from '../../platform/database/maintenance-scheduler.js';
import type { ChangesQuery, FeedMessage, FeedPage } from './change.dto.js';
import { FeedCursors, NOW } from './feed-cursor.js';
import { FeedsRepository } from './feeds.repository.js';
import { FeedRefresher } from './refresh/feed-refresher.js';

export interface MessagePage {
  readonly items: FeedMessage[];
  readonly nextCursor: string;
}

/** Reads a viewer's feed. Never call it in a transaction: a refresh takes its own connections. */
@Injectable()
export class ChangesService {
  constructor(
    private readonly refresher: FeedRefresher,
    private readonly feeds: FeedsRepository,
    db: Db,
    maintenance: MaintenanceScheduler,
  ) {
    maintenance.add(() => db.transaction((tx) => feeds.deleteUnowned(tx)));
  }

  /** Lists each record once, at its latest change, with the cursor that follows it. */
  async listMessages(scope: Scope, query: ChangesQuery): Promise<MessagePage> {
    const feed = await this.refresher.beforeRead(scope);
    const cursors = new FeedCursors(scope, feed);
    const after = cursors.parse(query.after);
    const limit = pageSizeOf(query);
    const found = await this.feeds.listItems(scope.db, feed, after, limit + 1);
    const rows = found.slice(0, limit);
    const last = rows.at(-1)?.number ?? after.number;
    const isLastPage = found.length <= limit;
    const cursorAt = (number: number): string => {
      const caughtUp = isLastPage && number >= last ? number : after.caughtUp;
      return cursors.encode({ ...after, number, caughtUp });
    };
    return {
      items: rows.map(({ number, ...item }) => ({ ...item, cursor: cursorAt(number) })),
      nextCursor: cursorAt(isLastPage ? Math.max(last, feed.counter) : last),
    };
  }

  async list(scope: Scope, query: ChangesQuery): Promise<FeedPage> {
    const { items, nextCursor } = await this.listMessages(scope, query);
    return { items: items.map(({ cursor: _cursor, ...item }) => item), nextCursor };
  }

  /** Lists all that follows a cursor. Between pages, a new record could change and be new again. */
  async listAll(scope: Scope, cursor: string): Promise<FeedPage> {
    const feed = await this.refresher.beforeRead(scope);
    const cursors = new FeedCursors(scope, feed);
    const after = cursors.parse(cursor);
    const rows = await this.feeds.listItems(scope.db, feed, after, null);
    const end = Math.max(rows.at(-1)?.number ?? 0, feed.counter);
    return {
      items: rows.map(({ number: _number, ...item }) => item),
      nextCursor: cursors.encode({ ...after, number: end, caughtUp: end }),
    };
  }

  async latestCursor(scope: Scope): Promise<string> {
    const feed = await this.refresher.beforeRead(scope);
    const cursors = new FeedCursors(scope, feed);
    return cursors.encode(cursors.parse(NOW));
  }
}
