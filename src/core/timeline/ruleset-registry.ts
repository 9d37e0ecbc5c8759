import { DeedKindRegistry } from '../../domain/rules/deed-kind-registry.js';
import type { Ruleset } from '../../domain/rules/ruleset.js';
import type { Rules } from '../../domain/timeline/judging/judge-deed.js';
import type { CampaignEntity } from '../event-store/entities/campaign.entity.js';

/** The rulesets that this service knows. */
export class RulesetRegistry {
  constructor(
    readonly all: readonly Ruleset[],
    private readonly kinds: DeedKindRegistry,
  ) {}

  find(id: string): Ruleset | undefined {
    return this.all.find((ruleset) => ruleset.id === id);
  }

  rulesOf(campaign: CampaignEntity): Rules {
    const ruleset = this.find(campaign.ruleset);
    if (!ruleset) throw new Error(`The ruleset ${campaign.ruleset} is not installed.`);
    // The options are parsed again, so that an option newer than the campaign gets its default.
    return { ruleset, options: ruleset.options.parse(campaign.options), kinds: this.kinds };
  }
}
