import { Injectable } from '@nestjs/common';
import { groupBy } from 'es-toolkit';
import { Problem } from '../../core/api/problems/problem.js';
import type { Scope } from '../../core/auth/scope.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import { RulesetRegistry } from '../../core/timeline/ruleset-registry.js';
import { knownToIn } from '../../core/visibility/known-to.js';
import { BEGINNING } from '../../domain/dates/point.js';
import { sameJson } from '../../domain/json/clone-json.js';
import { storytellerMovesOf } from '../../domain/rules/duelling/fight.js';
import { swordplayOf } from '../../domain/rules/duelling/play-out.js';
import { restedState } from '../../domain/rules/judge.js';
import { mentionedIn } from '../../domain/timeline/mention.js';
import { defaultForPlan } from '../../domain/timeline/plans.js';
import type { Beheading } from '../beheadings/beheading.dto.js';
import { DeedPresenter } from '../deeds/deed-presenter.js';
import { DeedsRepository } from '../deeds/deeds.repository.js';
import type { Duel } from './dto/duel.dto.js';
import { statusOf } from './duel-status.js';
import type { DuelRecord } from './duel.entity.js';
import type { DuelSetup } from './duel.events.js';
import { toDuelView } from './duel.view.js';
import { DuelsRepository } from './duels.repository.js';
import { reasonUnfit, toIds } from './fighters.js';

/** The differences between a duel's fighters and a timeline that was edited after they entered. */
export interface TimelineMismatch {
  /** The fighters who, by the timeline, cannot fight at the duel's date. */
  readonly unfitIds: readonly string[];
  readonly warnings: readonly string[];
}

/** Loads a duel, and the exchanges, references and deeds that its reply needs. */
@Injectable()
export class DuelLoader {
  constructor(
    private readonly repository: DuelsRepository,
    private readonly references: ReferenceResolver,
    private readonly deeds: DeedsRepository,
    private readonly deedPresenter: DeedPresenter,
    private readonly rulesets: RulesetRegistry,
  ) {}

  async loadRecord(scope: Scope, id: string): Promise<DuelRecord> {
    const duel = await this.repository.findById(scope, id);
    if (!duel) throw Problem.notFound('duel', id);
    return duel;
  }

  async loadMismatch(scope: Scope, { date, fighters }: DuelSetup): Promise<TimelineMismatch> {
    const states = await this.repository.findStates(scope, date, fighters);
    const rules = this.rulesets.findRules(scope.campaign);
    const unfit = fighters.filter((one) => reasonUnfit(states.get(one.id), one));
    const warnings = fighters.flatMap((fighter) => {
      const { id, name, sheet, point = BEGINNING } = fighter;
      const state = states.get(id);
      const reason = reasonUnfit(state, fighter);
      if (reason) return `${name} ${reason} by the duel's date, and takes nothing from it.`;
      if (!rules || !state?.sheet || sameJson(state.sheet, sheet)) return [];
      if (sameJson(restedState(rules, { ...fighter, state }, point).sheet, sheet)) return [];
      return `The sheet of ${name} changed during the duel. The fight uses the sheet as it was, and its net effect is added to the new one.`;
    });
    return { unfitIds: toIds(unfit), warnings };
  }

  async loadView(scope: Scope, duel: DuelRecord): Promise<Duel> {
    const [view] = await this.loadViews(scope, [duel]);
    return view as Duel;
  }

  async loadViews(scope: Scope, duels: readonly DuelRecord[]): Promise<Duel[]> {
    if (duels.length === 0) return [];
    const { viewer, campaign } = scope;
    const exchanges = await this.repository.findExchanges(scope, duels);
    const exchangesByDuel = groupBy(exchanges, ({ duelId }) => duelId);
    const fighterIds = duels.flatMap(({ fighters }) => toIds(fighters));
    const placeIds = [...exchanges, ...duels.map(({ standing }) => standing)].map(
      (one) => one.placeId,
    );
    const people = await this.references.lookUp(scope, 'character', [
      ...fighterIds,
      ...knownToIn(duels),
      ...duels.flatMap(({ warnings }) => warnings.flatMap(mentionedIn)),
    ]);
    const places = await this.references.lookUp(scope, 'place', placeIds);
    const deedIds = duels.flatMap((duel) => duel.adjustmentIds.concat(duel.beheadingId ?? []));
    const deeds = deedIds.length > 0 ? await this.deeds.findByIds(scope, deedIds) : [];
    const visibleDeedIds = new Set(toIds(deeds));
    const beheadingDeeds = deeds.filter(({ facts }) => facts.kind === 'beheading');
    const beheadings = await this.deedPresenter.toReplies<Beheading>(scope, beheadingDeeds);
    const ruleset = this.rulesets.findRules(campaign)?.ruleset;

    const views: Duel[] = [];
    for (const duel of duels) {
      const showsWarnings = viewer.reads('duelWarnings') && statusOf(duel) === 'open';
      // Without the ruleset, any move on offer may be the Storyteller's alone.
      const storytellerMoves = ruleset
        ? storytellerMovesOf(swordplayOf(ruleset, duel.standing.refereed))
        : duel.standing.awaiting.flatMap(({ options }) => options);
      views.push(
        toDuelView({
          ...{ duel, viewer, people, places, storytellerMoves },
          campaign: scope.campaign,
          conditionNames: ruleset?.conditionNames,
          exchanges: exchangesByDuel[duel.id] ?? [],
          beheading: beheadings.find(({ id }) => id === duel.beheadingId) ?? null,
          adjustments: duel.adjustmentIds.filter((id) => visibleDeedIds.has(id)),
          currentWarnings: showsWarnings ? await this.loadWarnings(scope, duel) : [],
        }),
      );
    }
    return views;
  }

  /** What the Storyteller should know of an open duel. */
  private async loadWarnings(scope: Scope, duel: DuelRecord): Promise<readonly string[]> {
    const { warnings } = await this.loadMismatch(scope, duel);
    const plan = defaultForPlan(scope.campaign.present, duel.date);
    return plan?.visibility === duel.visibility ? [...warnings, plan.warning] : warnings;
  }
}
