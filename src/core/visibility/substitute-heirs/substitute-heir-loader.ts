import { Injectable } from '@nestjs/common';
import { sumBy } from 'es-toolkit';
import { asMortal } from '../../../domain/rules/character-state.js';
import { withoutPeople } from '../../../domain/rules/facts.js';
import type { Rules } from '../../../domain/timeline/judging/judge-deed.js';
import { rejudgeForViewer } from '../../../domain/timeline/judging/rejudge-for-viewer.js';
import { mention } from '../../../domain/timeline/mention.js';
import type { Scope } from '../../auth/scope.js';
import { RulesetRegistry } from '../../timeline/ruleset-registry.js';
import type { OrderedScope } from '../order/visible-order.js';
import { ViewerCache } from '../viewer-cache.js';
import type { LinkScope, SubstituteHeir } from './substitute-heir.js';
import { SubstituteHeirRepository, type WitnessedBeheading } from './substitute-heir.repository.js';

/** Asks the rules who would have received each Quickening without a concealed heir or victor. */
@Injectable()
export class SubstituteHeirLoader {
  private readonly cache = new ViewerCache((scope) => this.compute(scope));

  constructor(
    private readonly repository: SubstituteHeirRepository,
    private readonly rulesets: RulesetRegistry,
  ) {}

  async addTo(scope: OrderedScope): Promise<LinkScope> {
    return { ...scope, substitutes: scope.viewer.seesAllRows ? [] : await this.cache.get(scope) };
  }

  private async compute(scope: Scope): Promise<SubstituteHeir[]> {
    const rules = this.rulesets.findRules(scope.campaign);
    if (!rules) return [];
    const deeds = await this.repository.findWitnessed(scope);
    return deeds.flatMap((deed) => findSubstitute(rules, deed) ?? []);
  }
}

function findSubstitute(rules: Rules, deed: WitnessedBeheading): SubstituteHeir | undefined {
  const { id: deathId, position: ended, people, slugs } = deed;
  const hiddenIds = people.filter(({ isHidden }) => isHidden).map(({ id }) => id);
  const facts = withoutPeople(deed.facts, hiddenIds);
  const cast = people
    .filter(({ isHidden }) => !isHidden)
    .map(({ id, state, isDisguised }) => ({
      id,
      slug: slugs[id] ?? id,
      name: mention(id),
      state: isDisguised ? asMortal(state) : state,
    }));
  const verdict = rejudgeForViewer(rules, { ...deed, facts }, cast);
  if (!verdict) return undefined;
  const characterId = deed.facts.victim;
  const heirId = verdict.deaths.find((one) => one.character === characterId)?.heir?.character;
  if (!heirId) return undefined;
  const gains = verdict.transfers.filter(
    ({ from, to, received }) =>
      from.character === characterId &&
      to.character === heirId &&
      received.pool === rules.ruleset.lineagePool,
  );
  const amount = sumBy(gains, ({ received }) => received.amount);
  return { characterId, heirId, deathId, ended, amount };
}
