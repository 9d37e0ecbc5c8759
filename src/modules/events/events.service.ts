import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import type { Scope } from '../../core/auth/scope.js';
import { upgradeEvent, type StoredEvent } from '../../core/event-store/event.js';
import { EventReplayer } from '../../core/event-store/event-replayer.js';
import { listPage } from '../../core/api/paging/keyset.sql.js';
import type { Page } from '../../core/api/paging/page.js';
import { auditPools } from '../../core/timeline/pool-audit.js';
import { RulesetRegistry } from '../../core/timeline/ruleset-registry.js';
import type { Event, EventQuery, Verification } from './event.dto.js';

@Injectable()
export class EventsService {
  constructor(
    private readonly replay: EventReplayer,
    private readonly rulesets: RulesetRegistry,
  ) {}

  async list({ db, campaign }: Scope, query: EventQuery): Promise<Page<Event>> {
    const { after = 0, sort = 'entry' } = query;
    const page = await listPage<StoredEvent>(db, query, {
      sort,
      by: [['sequence', 'number']],
      select: sql`*`,
      from: sql`events`,
      where: sql`campaign_id = ${campaign.id} AND sequence > ${after}`,
      total: () => Promise.resolve(Math.max(0, campaign.sequence - after)),
    });
    return page.map((stored) => {
      const { sequence, type, version, recordedAt, author, data } = upgradeEvent(stored);
      return { sequence, type, version, recordedAt: recordedAt.toISOString(), author, data };
    });
  }

  verify({ db, campaign }: Scope): Promise<Verification> {
    const { ruleset } = this.rulesets.rulesOf(campaign);
    return db.snapshot(async (snapshot) => {
      const { events, differences } = await this.replay.verify(snapshot, campaign.id);
      differences.push(...(await auditPools(snapshot, campaign.id, ruleset)));
      return { ok: differences.length === 0, events, differences };
    });
  }
}
