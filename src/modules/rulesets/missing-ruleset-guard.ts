import { Injectable } from '@nestjs/common';
import type { CampaignEntity } from '../../core/event-store/entities/campaign.entity.js';
import { AppendGuard } from '../../core/event-store/write.js';
import { RulesetRegistry } from '../../core/timeline/ruleset-registry.js';

/** Keeps a campaign as it is while its ruleset is missing. Keys and webhooks are not in the log. */
@Injectable()
export class MissingRulesetGuard extends AppendGuard {
  constructor(private readonly rulesets: RulesetRegistry) {
    super();
  }

  assertOpen(campaign: CampaignEntity): void {
    this.rulesets.rulesOf(campaign);
  }
}
