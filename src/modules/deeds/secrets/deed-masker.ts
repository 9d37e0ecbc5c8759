import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import type { Scope } from '../../../core/auth/scope.js';
import { RulesetRegistry } from '../../../core/timeline/ruleset-registry.js';
import {
  hasSecrets,
  findHiddenGains,
  withoutGain,
} from '../../../core/visibility/secrets.repository.js';
import { asMortal } from '../../../domain/rules/character-state.js';
import { DeedKindRegistry } from '../../../domain/rules/deed-kind-registry.js';
import { judge, type CastMember } from '../../../domain/rules/judge.js';
import { Refusal } from '../../../domain/rules/refusal.js';
import { charactersIn } from '../../../domain/timeline/deed.js';
import { positionsOf } from '../../../domain/timeline/judging/character-positions.js';
import type { Rules } from '../../../domain/timeline/judging/judge-deed.js';
import { mention } from '../../../domain/timeline/mention.js';
import type { DeedKind } from '../deed-kind.js';
import type { VisibleDeed } from '../visible-deed.js';
import { DeedMaskingRepository } from './deed-masking.repository.js';

/** Shows deeds as they would be if nothing that is hidden from the viewer had ever happened. */
@Injectable()
export class DeedMasker {
  constructor(
    private readonly kinds: DeedKindRegistry<DeedKind>,
    private readonly rulesets: RulesetRegistry,
    private readonly repository: DeedMaskingRepository,
  ) {}

  async mask(scope: Scope, stored: readonly VisibleDeed[]): Promise<readonly VisibleDeed[]> {
    if (stored.length === 0 || !(await hasSecrets(scope))) return stored;
    const { viewer } = scope;
    const withSecretPeople = new Set<string>();
    const deeds = stored.map((deed) => {
      if (deed.concealed === null && viewer.sees(deed.victorVisibility)) return deed;
      withSecretPeople.add(deed.id);
      return this.kinds.get(deed.facts.kind).mask?.(deed, viewer) ?? deed;
    });
    return this.maskPoints(scope, await this.maskVerdicts(scope, deeds, withSecretPeople));
  }

  /**
   * A missing verdict would show that there is a secret, and the stored one would reveal it. So a
   * deed that a secret affects is judged again, with the same dice, from the facts and sheets that
   * the viewer knows. Nothing is stored.
   */
  private async maskVerdicts(
    scope: Scope,
    deeds: readonly VisibleDeed[],
    withSecretPeople: ReadonlySet<string>,
  ): Promise<VisibleDeed[]> {
    const rules = this.rulesets.rulesOf(scope.campaign);
    const allParts = deeds
      .filter(({ verdictSeen }) => verdictSeen)
      .flatMap((deed) => positionsOf(deed).map((part) => ({ deed, ...part })));
    const gains = await findHiddenGains(scope, rules.ruleset, allParts);
    const casts = new Map<VisibleDeed, CastMember[]>();
    allParts.forEach(({ deed }, index) => {
      if (withSecretPeople.has(deed.id) || gains[index]) casts.set(deed, []);
    });
    const parts = allParts
      .map((part, index) => ({ ...part, gain: gains[index] }))
      .filter(({ deed }) => casts.has(deed));
    const states = await this.repository.findStates(scope, parts);

    parts.forEach(({ deed, character: id, gain }, index) => {
      const real = states[index];
      if (!real) return;
      const sheet = real.sheet && withoutGain(rules.ruleset, real.sheet, gain);
      const state = deed.concealed?.[id] ? asMortal(real) : { ...real, sheet };
      casts.get(deed)?.push({ id, slug: deed.slugs[id] ?? id, name: mention(id), state });
    });
    return deeds.map((deed) => {
      const cast = casts.get(deed);
      return cast ? judgeAgain(rules, deed, cast) : deed;
    });
  }

  /**
   * A deed that was pushed past the start of its span shows the date of the deed that pushed it,
   * which may be hidden. So it is shown where the deeds that the viewer sees would put it.
   */
  private async maskPoints(scope: Scope, deeds: readonly VisibleDeed[]): Promise<VisibleDeed[]> {
    const pushed = deeds.filter(({ point, date }) => point > date.start);
    const points = await this.repository.findVisiblePoints(scope, pushed);
    return deeds.map((deed) =>
      points.has(deed.id) ? { ...deed, point: points.get(deed.id) ?? deed.date.start } : deed,
    );
  }
}

function judgeAgain(rules: Rules, deed: VisibleDeed, cast: readonly CastMember[]): VisibleDeed {
  const { id, facts, point, seed, rolls, ledger } = deed;
  const withheld = { ...deed, verdictSeen: false };
  // The deed was amended or retracted between two reads.
  if (cast.length < charactersIn(deed).length) return withheld;
  try {
    const dice = { seed, supplied: rolls, fresh: [] };
    const { verdict } = judge({ ...rules, facts, point, cast, dice, again: true });
    // The new verdict must not invent a link that the viewer's lineages lack.
    const heirs = deed.verdict.deaths.map(({ heir }) => heir?.character);
    if (verdict.deaths.some(({ heir }) => heir?.character && !heirs.includes(heir.character)))
      return withheld;
    const ids = verdict.transfers.map(({ from, to }, line) => {
      const real = deed.verdict.transfers[line];
      const same = isDeepStrictEqual([from, to], [real?.from, real?.to]);
      return (same && ledger[line]) || stableUuid(`${id} ${line}`);
    });
    return { ...deed, verdict, ledger: ids };
  } catch (error) {
    if (error instanceof Refusal) return withheld;
    throw error;
  }
}

/** An id that looks like any random one, but is the same on every read. */
function stableUuid(text: string): string {
  const hex = createHash('sha256').update(text).digest('hex');
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-a$4-$5');
}
