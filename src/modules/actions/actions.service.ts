import { Injectable } from '@nestjs/common';
import { assertRollIsFinal } from '../../core/auth/assert-roll-is-final.js';
import { Problem } from '../../core/api/problems/problem.js';
import { accessDenied, type Scope, type WriteScope } from '../../core/auth/scope.js';
import { EventStore } from '../../core/event-store/event-store.js';
import { ReferenceMap } from '../../core/references/reference-map.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import { nowOf, presentOf } from '../../core/timeline/present.js';
import { RulesetRegistry } from '../../core/timeline/ruleset-registry.js';
import { findCharacterSecrecy } from '../../core/visibility/character-secrecy.repository.js';
import { findByType } from '../../domain/rules/common/action.js';
import type { ActionFacts } from '../../domain/rules/facts.js';
import { actionsForPlayers, rollsAndStepsForPlayers } from '../../domain/rules/for-players.js';
import { ask, judge, type CastMember } from '../../domain/rules/judge.js';
import { toDiceSource } from '../../domain/rules/library/cast.js';
import { charactersIn } from '../../domain/timeline/deed.js';
import { CharactersService } from '../characters/characters.service.js';
import { type DeedDraft, DeedDrafter } from '../deeds/deed-drafter.js';
import { DeedsService } from '../deeds/deeds.service.js';
import { randomSeed } from '../deeds/new-deed.js';
import { redactedConflict } from '../deeds/redacted-conflict.js';
import { toRollsAndSteps } from '../deeds/verdict.view.js';
import { withOthers } from './action-facts.js';
import type { Action, ActionInput, Answer, QuestionInput } from './action.dto.js';
import { ACTION } from './action.kind.js';
import {
  assertMayAct,
  assertMayChoose,
  assertMayState,
  assertNobodyDies,
  assertTimeHasPassed,
  maskDryRun,
} from './player-limits.js';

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
    assertRollIsFinal(scope);
    const { ruleset } = this.rulesets.rulesOf(scope.campaign);
    const action = findByType(
      viewer.reads('rulebookSecrets') ? ruleset.actions : actionsForPlayers(ruleset),
      input.type,
    );
    assertMayChoose(viewer, action, input);
    return this.eventStore.write(scope, async (tx) => {
      const { id } = await this.references.find(tx, 'character', character);
      const draft = await this.drafter.draft(tx, ACTION.blank(id), input);
      const facts = draft.deed.facts as ActionFacts;
      assertMayAct(viewer, action, facts);
      if (viewer.may('decideOutcomes')) return this.deeds.store<Action>(tx, draft, input.override);
      if (action.seconds) await this.assertHasTime(tx, id, draft);
      const recorded = await this.storeForPlayer(tx, draft);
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

  /** A mortal's action, or one of the dead, is left for the rules to refuse. */
  private async assertHasTime(tx: WriteScope, id: string, { deed }: DeedDraft): Promise<void> {
    const [character] = await this.characters.findWithState({ ...tx, asOf: deed.date.end }, [id]);
    const state = character?.state;
    if (state?.sheet && state.status === 'alive')
      assertTimeHasPassed(this.rulesets.rulesOf(tx.campaign).ruleset, deed, state);
  }

  /** An action by or on a seeming mortal is refused with a cause only if a mortal's would be. */
  private async storeForPlayer(tx: WriteScope, draft: DeedDraft): Promise<Action> {
    const { facts, seed } = draft.deed;
    const secrecy = await findCharacterSecrecy(tx, charactersIn({ facts }));
    if (![...secrecy].some(([id, one]) => tx.viewer.takesForMortal({ id, ...one })))
      return this.deeds.store(tx, draft);

    const now = { ...tx, asOf: presentOf(tx.campaign).end };
    const people = await this.characters.findWithState(now, charactersIn({ facts }));
    const cast = people.flatMap(({ id, slug, name, state }) =>
      state?.status === 'alive' ? { id, slug, name, state } : [],
    );
    if (cast.length < charactersIn({ facts }).length) throw redactedConflict();
    const rules = this.rulesets.rulesOf(tx.campaign);
    judge({ ...rules, facts, point: nowOf(tx), cast, dice: toDiceSource({ seed }), again: false });
    return this.deeds.store<Action>(tx, draft).catch((error: unknown) => {
      throw error instanceof Problem && error.code === 'invalid-action'
        ? redactedConflict()
        : error;
    });
  }

  private async loadCast(scope: Scope, ids: readonly string[]): Promise<CastMember[]> {
    if (!ids.every((id) => scope.viewer.readsSheetOf(id))) {
      throw accessDenied(scope, 'The answer comes from a sheet that you may not read.');
    }
    return (await this.characters.findWithState(scope, ids)).map(({ id, slug, name, state }) => {
      if (state?.status !== 'alive')
        throw new Problem('invalid-action', `${name} is not alive then.`);
      return { id, slug, name, state };
    });
  }
}
