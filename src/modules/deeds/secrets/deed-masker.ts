import { Injectable } from '@nestjs/common';
import type { Scope } from '../../../core/auth/scope.js';
import { RulesetRegistry } from '../../../core/timeline/ruleset-registry.js';
import {
  HiddenGainsRepository,
  stateWithoutGain,
} from '../../../core/visibility/hidden-gains.repository.js';
import { VisibleOrderLoader } from '../../../core/visibility/order/visible-order-loader.js';
import { hasSecrets } from '../../../core/visibility/secrets.repository.js';
import { asMortal } from '../../../domain/rules/character-state.js';
import { DeedKindRegistry } from '../../../domain/rules/deed-kind-registry.js';
import type { CastMember } from '../../../domain/rules/judge.js';
import { charactersIn } from '../../../domain/timeline/deed.js';
import { positionsOf } from '../../../domain/timeline/judging/character-positions.js';
import type { Rules } from '../../../domain/timeline/judging/judge-deed.js';
import { rejudgeForViewer } from '../../../domain/timeline/judging/rejudge-for-viewer.js';
import { mention } from '../../../domain/timeline/mention.js';
import { pointOf } from '../../../domain/timeline/placing/position.js';
import type { DeedKind } from '../deed-kind.js';
import type { VisibleDeed } from '../visible-deed.js';
import { DeedMaskingRepository } from './deed-masking.repository.js';

/** Shows deeds as they would be if nothing that is hidden from the viewer had ever happened. */
@Injectable()
export class DeedMasker {
  constructor(
    private readonly kinds: DeedKindRegistry<DeedKind>,
    private readonly rulesets: RulesetRegistry,
    private readonly orders: VisibleOrderLoader,
    private readonly hiddenGains: HiddenGainsRepository,
    private readonly repository: DeedMaskingRepository,
  ) {}

  /**
   * Without the rules no verdict can be judged again. All are withheld then, since withholding only
   * some would show where the secrets are.
   */
  withholdsVerdicts({ viewer, campaign }: Scope): boolean {
    return !viewer.seesAllRows && !this.rulesets.findRules(campaign);
  }

  async mask(scope: Scope, stored: readonly VisibleDeed[]): Promise<readonly VisibleDeed[]> {
    if (stored.length === 0) return stored;
    const withholds = this.withholdsVerdicts(scope);
    if (!withholds && !(await hasSecrets(scope))) return stored;
    const { viewer } = scope;
    const withSecretPeople = new Set<string>();
    const deeds = stored.map((deed) => {
      if (deed.concealed === null && deed.victorSeen) return deed;
      withSecretPeople.add(deed.id);
      return this.kinds.get(deed.facts.kind).mask?.(deed, viewer) ?? deed;
    });
    if (withholds) return deeds.map(withoutVerdict);
    return this.maskVerdicts(scope, deeds, withSecretPeople);
  }

  /**
   * A missing verdict would show that there is a secret, and the stored one would reveal it. So a
   * deed that a secret affects is judged again, with the same dice, from the facts and sheets that
   * the viewer knows. That also decides its receiver where sheets are closed. Nothing is stored.
   */
  private async maskVerdicts(
    scope: Scope,
    deeds: readonly VisibleDeed[],
    withSecretPeople: ReadonlySet<string>,
  ): Promise<VisibleDeed[]> {
    const rules = this.rulesets.rulesOf(scope.campaign);
    const allParts = deeds
      .filter(({ id, verdictSeen }) => verdictSeen || withSecretPeople.has(id))
      .flatMap((deed) =>
        positionsOf(deed).map((part) => ({ deed, ...part, visiblePosition: deed.visiblePosition })),
      );
    const gains = await this.hiddenGains.find(
      await this.orders.withOrder(scope),
      rules.ruleset,
      allParts,
    );
    const casts = new Map<VisibleDeed, CastMember[]>();
    allParts.forEach(({ deed }, index) => {
      const hasMoved = pointOf(deed.visiblePosition) !== deed.point;
      if (withSecretPeople.has(deed.id) || hasMoved || gains[index]) casts.set(deed, []);
    });
    const parts = allParts
      .map((part, index) => ({ ...part, gain: gains[index] }))
      .filter(({ deed }) => casts.has(deed));
    const states = await this.repository.findStates(scope, parts);

    parts.forEach(({ deed, character: id, gain }, index) => {
      const real = states[index];
      if (!real) return;
      const state = deed.concealed?.[id]
        ? asMortal(real)
        : stateWithoutGain(rules.ruleset, real, gain);
      casts.get(deed)?.push({ id, slug: deed.slugs[id] ?? id, name: mention(id), state });
    });
    return deeds.map((deed) => {
      const cast = casts.get(deed);
      return cast ? judgeAgain(rules, deed, cast) : deed;
    });
  }
}

function withoutVerdict(deed: VisibleDeed): VisibleDeed {
  return { ...deed, verdictSeen: false };
}

function judgeAgain(rules: Rules, deed: VisibleDeed, cast: readonly CastMember[]): VisibleDeed {
  // The deed was amended or retracted between two reads.
  if (cast.length < charactersIn(deed).length) return withoutVerdict(deed);
  const verdict = rejudgeForViewer(rules, { ...deed, point: pointOf(deed.visiblePosition) }, cast);
  return verdict ? { ...deed, verdict } : withoutVerdict(deed);
}
