import { Injectable } from '@nestjs/common';
import type { Scope } from '../../core/auth/scope.js';
import { EventStore } from '../../core/event-store/event-store.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import { RulesetRegistry } from '../../core/timeline/ruleset-registry.js';
import { findByType } from '../../domain/rules/common/action.js';
import type { ActionFacts } from '../../domain/rules/facts.js';
import { actionsForPlayers } from '../../domain/rules/for-players.js';
import { DeedDrafter } from '../deeds/deed-drafter.js';
import { DeedsService } from '../deeds/deeds.service.js';
import type { Action, ActionInput } from './action.dto.js';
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
}
