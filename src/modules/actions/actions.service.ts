import { Injectable } from '@nestjs/common';
import { Problem } from '../../core/api/problems/problem.js';
import type { Scope } from '../../core/auth/scope.js';
import { EventStore } from '../../core/event-store/event-store.js';
import { ReferenceMap } from '../../core/references/reference-map.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import { nowOf, presentOf } from '../../core/timeline/present.js';
import { RulesetRegistry } from '../../core/timeline/ruleset-registry.js';
import { findByType } from '../../domain/rules/common/action.js';
import type { ActionFacts } from '../../domain/rules/facts.js';
import { actionsForPlayers, rollsAndStepsForPlayers } from '../../domain/rules/for-players.js';
import { ask, type CastMember } from '../../domain/rules/judge.js';
import { toDiceSource } from '../../domain/rules/library/cast.js';
import { charactersIn } from '../../domain/timeline/deed.js';
import { CharactersService } from '../characters/characters.service.js';
import { DeedDrafter } from '../deeds/deed-drafter.js';
import { DeedsService } from '../deeds/deeds.service.js';
import { randomSeed } from '../deeds/new-deed.js';
import { toRollsAndSteps } from '../deeds/verdict.view.js';
import { withOthers } from './action-facts.js';
import type { Action, ActionInput, Answer, QuestionInput } from './action.dto.js';
import { ACTION } from './action.kind.js';
import { assertMayAct, assertMayState, assertNobodyDies, maskDryRun } from './player-limits.js';

@Injectable()
export class ActionsService {
  constructor(
    private readonly eventStore: EventStore,
    private readonly references: ReferenceResolver,
    private readonly rulesets: RulesetRegistry,
    private readonly drafter: DeedDrafter,
    private readonly deeds: DeedsService,
    private readonly characters: CharactersService,
  ) {}

  record(scope: Scope, character: string, input: ActionInput): Promise<Action> {
    const { viewer, write } = scope;
    assertMayState(viewer, input);
    const { ruleset } = this.rulesets.rulesOf(scope.campaign);
    const action = findByType(
      viewer.reads('rulebookSecrets') ? ruleset.actions : actionsForPlayers(ruleset),
      input.type,
    );
    return this.eventStore.write(scope, async (tx) => {
      const { id } = await this.references.find(tx, 'character', character);
      const draft = await this.drafter.draft(tx, ACTION.blank(id), input);
      const facts = draft.deed.facts as ActionFacts;
      assertMayAct(viewer, action, facts);
      const recorded = await this.deeds.store<Action>(tx, draft, input.override);
      if (viewer.may('decideOutcomes')) return recorded;
      assertNobodyDies(recorded);
      return write.dryRun ? maskDryRun(viewer, facts, recorded) : recorded;
    });
  }

  async ask(scope: Scope, idOrSlug: string, input: QuestionInput): Promise<Answer> {
    const { viewer } = scope;
    const { type, details = {}, seed = randomSeed(), rolls } = input;
    assertMayState(viewer, input);
    const rules = this.rulesets.rulesOf(scope.campaign);
    const { id: character } = await this.references.find(scope, 'character', idOrSlug);
    const question = findByType(rules.ruleset.questions, type);
    const lookUp = (named: string[]): Promise<ReferenceMap> =>
      this.references.lookUp(scope, 'character', named);
    const stated = { kind: 'action', character, type, input: details } as const;
    const facts = await withOthers(lookUp, question, stated);

    // A question is about the sheets that an action with no date would find.
    const asOf = scope.asOf ?? presentOf(scope.campaign).end;
    const cast = await this.loadCast({ ...scope, asOf }, charactersIn({ facts }));
    const dice = toDiceSource({ seed, rolls });
    const answered = ask({ ...rules, facts, point: nowOf(scope), cast, dice, again: false });
    const shown = viewer.reads('rulebookSecrets') ? answered : rollsAndStepsForPlayers(answered);
    return { answer: answered.answer, ...toRollsAndSteps(shown) };
  }

  private async loadCast(scope: Scope, ids: readonly string[]): Promise<CastMember[]> {
    if (!ids.every((id) => scope.viewer.readsSheetOf(id))) {
      const code = scope.holder ? 'forbidden' : 'unauthorized';
      throw new Problem(code, 'The answer comes from a sheet that you may not read.');
    }
    return (await this.characters.findWithState(scope, ids)).map(({ id, slug, name, state }) => {
      if (state?.status !== 'alive')
        throw new Problem('invalid-action', `${name} is not alive then.`);
      return { id, slug, name, state };
    });
  }
}
