import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import { listPage } from '../../core/api/paging/keyset.sql.js';
import type { Page } from '../../core/api/paging/page.js';
import type { Scope } from '../../core/auth/scope.js';
import type { StoredEvent } from '../../core/event-store/event.js';
import { revisionIdAt } from '../../core/event-store/revisions/revisions.sql.js';
import type { EventQuery } from './event.dto.js';

/** An image's bytes are left out, since they would swamp a page. The archive has them. */
const COLUMNS = sql`campaign_id, sequence, type, version, recorded_at, author,
  CASE type WHEN 'image.stored' THEN (data::jsonb - 'base64')::json ELSE data END AS data`;

@Injectable()
export class EventsRepository {
  list(scope: Scope, query: EventQuery): Promise<Page<StoredEvent & { revisionId: string }>> {
    const { campaign } = scope;
    const { after = 0, sort = 'entry' } = query;
    return listPage(scope, query, {
      sort,
      by: [['sequence', 'number']],
      select: sql`${COLUMNS}, ${revisionIdAt(campaign.id, sql`events.sequence`)} AS revision_id`,
      from: sql`events`,
      where: sql`campaign_id = ${campaign.id} AND sequence > ${after}`,
      total: () => Promise.resolve(Math.max(0, campaign.sequence - after)),
    });
  }
}
