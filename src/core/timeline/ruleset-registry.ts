import { DeedKindRegistry } from '../../domain/rules/deed-kind-registry.js';
import type { Ruleset } from '../../domain/rules/ruleset.js';
import type { Rules } from '../../domain/timeline/judging/judge-deed.js';
import { Problem } from '../api/problems/problem.js';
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

  /** For a read, which must answer without the rules too, and then hide all that they might. */
  findRules(campaign: CampaignEntity): Rules | undefined {
    const ruleset = this.find(campaign.ruleset);
    // The options are parsed again, so that an option newer than the campaign gets its default.
    const options = ruleset?.options.safeParse(campaign.options).data;
    return ruleset && options && { ruleset, options, kinds: this.kinds };
  }

  /** For what cannot be done without the rules. */
  rulesOf(campaign: CampaignEntity): Rules {
    const rules = this.findRules(campaign);
    if (rules) return rules;
    const cause = this.find(campaign.ruleset)
      ? "but the service's version of it refuses the campaign's options"
      : 'which the service was started without';
    throw new Problem(
      'ruleset-missing',
      `This needs the campaign's ruleset "${campaign.ruleset}", ${cause}. Supply it with "quickening serve --ruleset <file>" or the Nest module's "rulesets", or fork the campaign to another ruleset.`,
    );
  }
}
