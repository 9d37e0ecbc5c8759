import { Injectable } from '@nestjs/common';
import { assertRollIsFinal } from '../../../core/auth/assert-roll-is-final.js';
import { assertUnchanged } from '../../../core/api/http/etag.js';
import { Problem } from '../../../core/api/problems/problem.js';
import type { Scope, WriteScope } from '../../../core/auth/scope.js';
import { EventStore } from '../../../core/event-store/event-store.js';
import { ReferenceResolver } from '../../../core/references/reference-resolver.js';
import { RulesetRegistry } from '../../../core/timeline/ruleset-registry.js';
import { TimelineRepository } from '../../../core/timeline/timeline.repository.js';
import { Refusal } from '../../../domain/rules/refusal.js';
import { ThreeRules } from '../../../domain/rules/three-rules.js';
import { mention, mentionedIn } from '../../../domain/timeline/mention.js';
import { ContinuityChecker } from '../../continuity/continuity-checker.js';
import { DeedWriter } from '../../deeds/deed-writer.js';
import { DiceSlugResolver } from '../../deeds/dice-slug-resolver.js';
import { randomSeed } from '../../deeds/new-deed.js';
import { redactedConflict } from '../../deeds/redacted-conflict.js';
import { withCharacterNames } from '../../deeds/verdict.view.js';
import type { ResolveInput } from '../dto/duel-input.dto.js';
import type { Duel } from '../dto/duel.dto.js';
import { DuelLoader, type TimelineMismatch } from '../duel-loader.js';
import { isChallenge } from '../duel-status.js';
import type { DuelEvent, PendingMove } from '../duel.events.js';
import { toIds } from '../fighters.js';
import { DuelAggregate } from './duel-aggregate.js';
import { DuelOutcomeRecorder } from './duel-outcome-recorder.js';
import { moveNotAwaited, type TurnContext } from './parse-move.js';
import { assertInputAllowed } from './permissions.js';

/** An open duel, loaded under its campaign's lock. */
export interface ExchangeContext extends TurnContext {
  readonly tx: WriteScope;
  readonly fight: DuelAggregate;
  readonly mismatch: TimelineMismatch;
}

/** A duel after one write's exchanges, which are not yet saved. */
export interface PlayedDuel {
  readonly fight: DuelAggregate;
  readonly warnings: readonly string[];
}

/** The steps shared by all writes to a duel: the checks before the rules run, and saving after. */
@Injectable()
export class DuelWriter {
  constructor(
    private readonly eventStore: EventStore,
    private readonly references: ReferenceResolver,
    private readonly rulesets: RulesetRegistry,
    private readonly timeline: TimelineRepository,
    private readonly deeds: DeedWriter,
    private readonly loader: DuelLoader,
    private readonly outcomes: DuelOutcomeRecorder,
    private readonly diceSlugs: DiceSlugResolver,
    private readonly continuity: ContinuityChecker,
  ) {}

  /**
   * Loads and checks an open duel, lets `command` make the next exchanges, and saves them. While a move
   * waits for a roll, the write is refused unless it has `resume`, which gives the input to play with.
   */
  addExchanges(
    scope: Scope,
    id: string,
    input: ResolveInput,
    command: (context: ExchangeContext) => Promise<void>,
    resume?: (pending: PendingMove) => ResolveInput,
  ): Promise<Duel> {
    assertInputAllowed(scope.viewer, input);
    assertRollIsFinal(scope);
    return this.write(scope, async (tx) => {
      const { viewer } = tx;
      const duel = await this.loader.loadRecord(tx, id);
      await assertUnchanged(tx, () => this.loader.loadView(tx, duel));
      if (duel.outcome) throw new Problem('duel-ended', `This duel has ended: ${duel.outcome}.`);
      if (isChallenge(duel))
        throw new Problem(
          'move-not-awaited',
          'The Storyteller has not accepted this challenge yet.',
        );
      const { pending } = duel.standing;
      if (pending && !resume) {
        const detail = `The duel awaits a roll by ${mention(pending.roll.character)}.`;
        throw new Problem('move-not-awaited', detail);
      }
      const stated = pending && resume ? resume(pending) : input;
      // A player's dry run gets a random seed: even a refusal could reveal the duel's next dice.
      const hidesDice = tx.write.dryRun === true && !viewer.reads('dice');
      const seed = hidesDice ? randomSeed() : duel.seed;
      const mismatch = await this.loader.loadMismatch(tx, duel);
      const played = await this.play(tx, { ...duel, seed }, stated, (fight) => {
        // The stored moves on offer may be those of an earlier version of the rules.
        const standing = { ...duel.standing, awaiting: fight.state.awaiting };
        const turn = { viewer, swordplay: fight.swordplay, duel: { ...duel, standing } };
        if (input.exchange !== undefined && input.exchange !== standing.exchanges + 1)
          throw moveNotAwaited(turn, `Exchange ${input.exchange} is not the next.`);
        return command({ ...turn, tx, fight, mismatch });
      });
      return hidesDice ? this.loader.loadView(tx, duel) : this.save(tx, played);
    });
  }

  /**
   * Runs a command, and then the moves of the fighters whom the server plays. If the dice lead to a
   * death that the timeline forbids, runs it again with the same dice, and the loser escapes.
   */
  async play(
    tx: WriteScope,
    duel: DuelAggregate['duel'],
    input: ResolveInput,
    command: (fight: DuelAggregate) => Promise<void> | void,
  ): Promise<PlayedDuel> {
    // Slugs in `choices` are not resolved here, since the beheading does that when it is drafted.
    const { rolls } = await this.diceSlugs.resolve(tx, { rolls: input.rolls }, duel.fighters);
    const rules = this.rulesets.rulesOf(tx.campaign);
    const attempt = async (survivors?: readonly string[]): Promise<DuelAggregate> => {
      const fight = new DuelAggregate(rules, duel, { ...input, rolls });
      if (survivors) fight.forbidDeathOf(survivors);
      await command(fight);
      if (ThreeRules.refuses(tx.campaign.enforcement, input.override ?? false))
        ThreeRules.assertNoBreach(fight.newBreaches);
      fight.playFor();
      return fight;
    };
    const fight = await attempt();
    const conflict = duel.standing.refereed && (await this.outcomes.findConflict(tx, fight));
    if (!conflict) return { fight, warnings: [] };
    const warning = `The loser escaped, since the timeline forbids that death. ${conflict}`;
    return { fight: await attempt(toIds(fight.fighters)), warnings: [warning] };
  }

  /** Appends the new exchanges, and records the outcome if they ended the duel. */
  async save(tx: WriteScope, { fight, warnings }: PlayedDuel): Promise<Duel> {
    const { id } = fight.duel;
    const { outcome } = fight;
    await tx.append(fight.toEvents());
    if (outcome) {
      const deeds = await this.outcomes.record(tx, fight);
      const data = { id, outcome, ...deeds, warnings: [...deeds.warnings, ...warnings] };
      await tx.append([{ type: 'duel.ended', data } satisfies DuelEvent]);
    }
    const view = await this.loader.loadView(tx, await this.loader.loadRecord(tx, id));
    if (!view.beheading) return view;
    // Continuity problems are not stored with the duel, since a later edit can resolve them.
    const caused = await this.continuity.listWarnings(tx, {
      type: 'deed',
      ids: [view.beheading.id],
    });
    return { ...view, warnings: [...view.warnings, ...caused] };
  }

  /** Runs a write. The rules name fighters by mentions, so errors get the real names here. */
  write(scope: Scope, work: (tx: WriteScope) => Promise<Duel>): Promise<Duel> {
    return this.eventStore.write(scope, work).catch(async (error: unknown) => {
      if (!(error instanceof Problem || error instanceof Refusal)) throw error;
      const people = await this.references.lookUp(scope, 'character', mentionedIn(error.message));
      const errors = error.details.errors?.map((fieldError) => ({
        ...fieldError,
        detail: withCharacterNames(fieldError.detail, people),
      }));
      const message = withCharacterNames(error.message, people);
      throw new Problem(error.code, message, { ...error.details, errors });
    });
  }

  /** Refuses to go on while the timeline says that a fighter cannot fight at the date. */
  async assertFightersFit({ tx, mismatch }: ExchangeContext): Promise<void> {
    const { unfitIds, warnings } = mismatch;
    if (unfitIds.length === 0) return;
    if (!tx.viewer.reads('affectedDeeds')) throw redactedConflict();
    const deeds = [];
    for (const id of unfitIds) deeds.push(...(await this.timeline.findByCharacter(tx, id)));
    const deaths = deeds.filter(({ dies }) => dies.some((id) => unfitIds.includes(id)));
    const hint = 'Amend the timeline to fight on, or break the duel off.';
    throw new Problem('timeline-conflict', [...warnings, hint].join(' '), {
      conflicts: await this.deeds.toConflicts(tx, deaths),
    });
  }
}
