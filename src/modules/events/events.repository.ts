import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import { listPage } from '../../core/api/paging/keyset.sql.js';
import type { Page } from '../../core/api/paging/page.js';
import type { Scope } from '../../core/auth/scope.js';
import type { StoredEvent } from '../../core/event-store/event.js';
import type { EventQuery } from './event.dto.js';

@Injectable()
export class EventsRepository {
  list(scope: Scope, query: EventQuery): Promise<Page<StoredEvent>> {
    const { campaign } = scope;
    const { after = 0, sort = 'entry' } = query;
    return listPage(scope, query, {
      sort,
      by: [['sequence', 'number']],
      select: sql`*`,
      from: sql`events`,
      where: sql`campaign_id = ${campaign.id} AND sequence > ${after}`,
      total: () => Promise.resolve(Math.max(0, campaign.sequence - after)),
    });
  }
}
