import { Injectable } from '@nestjs/common';
import { ReferenceResolver } from '../../../core/references/reference-resolver.js';
import type { Scope, WriteScope } from '../../../core/auth/scope.js';
import { withCharacterNames } from '../../deeds/verdict.view.js';
import { DeedWriter } from '../../deeds/deed-writer.js';
import { randomSeed } from '../../deeds/new-deed.js';
import { EventStore } from '../../../core/event-store/event-store.js';
import { assertUnchanged } from '../../../core/api/http/etag.js';
import { Problem } from '../../../core/api/problems/problem.js';
import { swordplayOf } from '../../../domain/rules/duelling/fight.js';
import { Refusal } from '../../../domain/rules/refusal.js';
import { mentionedIn } from '../../../domain/timeline/mention.js';
import { RulesetRegistry } from '../../../core/timeline/ruleset-registry.js';
import { TimelineStore } from '../../../core/timeline/timeline-store.js';
import type { ResolveInput } from '../dto/duel-input.dto.js';
import type { Duel } from '../dto/duel.dto.js';
import type { DuelEvent } from '../duel.events.js';
import { driftOf, type Drift } from '../fighters.js';
import { DuelReader } from '../duel-loader.js';
import { whatIsAwaited, type Turn } from './parse-move.js';
import { eventsOf } from './events-of.js';
import { Lander } from './duel-outcome-recorder.js';
import { OngoingFight } from './duel-aggregate.js';
import { askTheStoryteller, assertMayGive } from './permissions.js';
import { sortRolls } from './split-rolls.js';

/** An open duel, under its campaign's lock. */
export interface Occasion extends Turn {
  readonly tx: WriteScope;
  readonly fight: OngoingFight;
  readonly drift: Drift;
}

/** What all writes to a duel share: the checks before the rules play, and storing what they did. */
@Injectable()
export class DuelWriter {
  constructor(
    private readonly eventStore: EventStore,
    private readonly references: ReferenceResolver,
    private readonly rulesets: RulesetRegistry,
    private readonly timeline: TimelineStore,
    private readonly deeds: DeedWriter,
    private readonly reader: DuelReader,
    private readonly lander: Lander,
  ) {}

  /** `play` makes the fight's next exchanges. */
  continue(
    scope: Scope,
    id: string,
    input: ResolveInput,
    play: (occasion: Occasion) => Promise<void>,
  ): Promise<Duel> {
    assertMayGive(scope.viewer, input);
    return this.write(scope, async (tx) => {
      const { viewer } = tx;
      const duel = await this.reader.record(tx, id);
      await assertUnchanged(tx, () => this.reader.view(tx, duel));
      if (duel.outcome) throw new Problem('duel-ended', `This duel has ended: ${duel.outcome}.`);
      const swordplay = swordplayOf(this.rulesets.rulesOf(tx.campaign).ruleset);
      const turn = { viewer, swordplay, duel };
      if (input.exchange !== undefined && input.exchange !== duel.standing.exchanges + 1)
        throw new Problem(
          'move-not-awaited',
          `Exchange ${input.exchange} is not the next. ${whatIsAwaited(turn)}`,
        );

      // With the duel's own dice, even a refusal could tell a player what they will be.
      const blind = tx.write.dryRun === true && !viewer.reads('dice');
      const fight = this.fightOf(tx, blind ? { ...duel, seed: randomSeed() } : duel, input);
      const drift = await driftOf(tx, duel);
      await play({ ...turn, tx, fight, drift });
      return blind ? this.reader.view(tx, duel) : this.store(tx, fight, input.choices);
    });
  }

  /** Logs the fight's new exchanges, and lands it if they ended it. */
  async store(
    tx: WriteScope,
    fight: OngoingFight,
    choices?: ResolveInput['choices'],
  ): Promise<Duel> {
    const { id } = fight.duel;
    const { outcome } = fight;
    await tx.append(eventsOf(fight));
    if (outcome) {
      const data = { id, outcome, ...(await this.lander.land(tx, fight, choices)) };
      await tx.append([{ type: 'duel.ended', data } satisfies DuelEvent]);
    }
    return this.reader.find(tx, id);
  }

  /** The rules know the fighters only by mentions, so a refusal has its names filled in. */
  write(scope: Scope, work: (tx: WriteScope) => Promise<Duel>): Promise<Duel> {
    return this.eventStore.write(scope, work).catch(async (error: unknown) => {
      if (!(error instanceof Problem || error instanceof Refusal)) throw error;
      const people = await this.references.lookUp(scope, 'character', mentionedIn(error.message));
      const errors = error.details.errors?.map((flaw) => ({
        ...flaw,
        detail: withCharacterNames(flaw.detail, people),
      }));
      throw new Problem(error.code, withCharacterNames(error.message, people), {
        ...error.details,
        errors,
      });
    });
  }

  fightOf(
    { campaign }: Scope,
    duel: OngoingFight['duel'],
    { rolls, override = false }: ResolveInput,
  ): OngoingFight {
    const { ruleset, options } = this.rulesets.rulesOf(campaign);
    const given = { ...sortRolls(ruleset, duel.fighters, rolls), override };
    return new OngoingFight(swordplayOf(ruleset), options, duel, given);
  }

  /** The fight waits while the timeline says that one of its fighters cannot have been there. */
  async assertAllStand({ tx, drift: { lost, warnings } }: Occasion): Promise<void> {
    if (lost.length === 0) return;
    if (!tx.viewer.reads('affectedDeeds')) throw askTheStoryteller();
    const lives = [];
    for (const id of lost) lives.push(...(await this.timeline.of(tx).lifeOf(id)));
    const deaths = lives.filter(({ dies }) => dies.some((id) => lost.includes(id)));
    const wayOut = 'Amend the timeline to fight on, or break the duel off.';
    throw new Problem('timeline-conflict', [...warnings, wayOut].join(' '), {
      conflicts: await this.deeds.toConflicts(tx, deaths),
    });
  }
}
