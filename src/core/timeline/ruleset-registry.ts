import type { CampaignEntity } from '../event-store/entities/campaign.entity.js';
import type { Ruleset } from '../../domain/rules/ruleset.js';
import type { Rules } from '../../domain/timeline/judging/judge-deed.js';

/** The rulesets that this service knows. */
export class RulesetRegistry {
  constructor(readonly all: readonly Ruleset[]) {}

  find(id: string): Ruleset | undefined {
    return this.all.find((ruleset) => ruleset.id === id);
  }

  rulesOf(campaign: CampaignEntity): Rules {
    const ruleset = this.find(campaign.ruleset);
    if (!ruleset) throw new Error(`The ruleset ${campaign.ruleset} is not installed.`);
    // Parsed again, so that an option newer than the campaign has its default.
    return { ruleset, options: ruleset.options.parse(campaign.options) };
  }
}
