import { Injectable } from '@nestjs/common';
import type { Page } from '../../core/api/paging/page.js';
import type { Scope } from '../../core/auth/scope.js';
import { EventReplayer } from '../../core/event-store/event-replayer.js';
import { upgradeEvent } from '../../core/event-store/event.js';
import { auditPools } from '../../core/timeline/pool-audit.repository.js';
import { RulesetRegistry } from '../../core/timeline/ruleset-registry.js';
import type { Event, EventQuery, Verification } from './event.dto.js';
import { EventsRepository } from './events.repository.js';

@Injectable()
export class EventsService {
  constructor(
    private readonly repository: EventsRepository,
    private readonly replayer: EventReplayer,
    private readonly rulesets: RulesetRegistry,
  ) {}

  async list(scope: Scope, query: EventQuery): Promise<Page<Event>> {
    const page = await this.repository.list(scope, query);
    return page.map((stored) => {
      const { sequence, type, version, recordedAt, author, data } = upgradeEvent(stored);
      return {
        sequence,
        type,
        version,
        recordedAt: recordedAt.toISOString(),
        author,
        revision: stored.revisionId,
        data,
      };
    });
  }

  verify({ db, campaign }: Scope): Promise<Verification> {
    const ruleset = this.rulesets.findRules(campaign)?.ruleset;
    return db.snapshot(async (snapshot) => {
      const { events, differences } = await this.replayer.verify(snapshot, campaign);
      // Only the ruleset knows where a sheet keeps its pools.
      if (ruleset) differences.push(...(await auditPools(snapshot, campaign.id, ruleset)));
      return { ok: differences.length === 0, events, differences };
    });
  }
}
