import { Injectable, Logger } from '@nestjs/common';
import { WriteObserver } from '../../../core/event-store/write-observer.js';
import type { CampaignTransaction } from '../../../core/event-store/write.js';
import type { Db } from '../../../platform/database/db.js';
import { logFailure } from '../../../platform/database/outage.js';
import { endLapsedLeases } from '../feed-state.js';
import { isCurrent, type Standing, standingOf, standingsInUse } from '../feeds.repository.js';
import { commit, prepare } from '../feed-records.repository.js';
import { FeedDiffer } from './feed-differ.js';

/** Has each feed in use note the state that a write is about to replace, which a client may hold. */
@Injectable()
export class FeedObserver extends WriteObserver {
  private readonly logger = new Logger(FeedObserver.name);

  constructor(private readonly survey: FeedDiffer) {
    super();
  }

  async beforeWrite({ db, write, campaign }: Omit<CampaignTransaction, 'append'>): Promise<void> {
    const standings = await standingsInUse({ db, write, campaign, holder: null });
    for (const standing of standings.filter((one) => !isCurrent(one))) {
      // In a savepoint: a feed that cannot be read must not keep its campaign from being mended.
      await db
        .transaction((step) => this.catchUp(step, standing))
        .catch((error: unknown) => logFailure(this.logger, error));
    }
    // Only now, since the state that was just noted began while they ran.
    if (standings.some(({ lease }) => lease === 'lapsed')) await endLapsedLeases(db, campaign.id);
  }

  private async catchUp(db: Db, first: Standing): Promise<void> {
    let standing = first;
    while (!isCurrent(standing)) {
      const refresh = await prepare(this.survey, standing);
      if (!refresh || (await commit(db, refresh))) return;
      // A reader stored theirs first, perhaps of an earlier state.
      standing = await standingOf(standing.scope, refresh.before.name);
    }
  }
}
