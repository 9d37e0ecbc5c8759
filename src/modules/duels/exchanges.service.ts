import { Injectable } from '@nestjs/common';
import { difference } from 'es-toolkit';
import { Problem } from '../../core/api/problems/problem.js';
import type { Scope } from '../../core/auth/scope.js';
import { RulesetRegistry } from '../../core/timeline/ruleset-registry.js';
import { answerRoll } from './combat/answer-roll.js';
import { DuelParticipantResolver } from './combat/duel-participant-resolver.js';
import { DuelWriter, type ExchangeContext } from './combat/duel-writer.js';
import { moveNotAwaited, parseMove } from './combat/parse-move.js';
import {
  assertServerMayPlay,
  assertSpeaksFor,
  findFightersBreakingOff,
} from './combat/permissions.js';
import type {
  BreakOffInput,
  JoinInput,
  MoveInput,
  MoveToInput,
  ResolveInput,
  RollInput,
} from './dto/duel-input.dto.js';
import type { Duel } from './dto/duel.dto.js';
import { DuelLoader } from './duel-loader.js';
import { DuelsRepository } from './duels.repository.js';

/** The writes by which an open duel is fought. */
@Injectable()
export class ExchangesService {
  constructor(
    private readonly repository: DuelsRepository,
    private readonly loader: DuelLoader,
    private readonly writer: DuelWriter,
    private readonly participants: DuelParticipantResolver,
    private readonly rulesets: RulesetRegistry,
  ) {}

  async move(scope: Scope, id: string, input: MoveInput): Promise<Duel> {
    const exchangesBeforeLock = (await this.loader.loadRecord(scope, id)).standing.exchanges;
    return this.writer.addExchanges(scope, id, input, async (context) => {
      const { tx, duel, fight } = context;
      const mover = await this.participants.resolveFighter(context, input.character, '/character');
      const target = input.target
        ? await this.participants.resolveFighter(context, input.target, '/target')
        : undefined;
      const move = parseMove(context, mover, target, input);
      // Refuses the second of two concurrent moves, even if the duel awaits the same move again.
      if (await this.repository.hasExchangeAfter(tx, duel.id, mover.id, exchangesBeforeLock))
        throw moveNotAwaited(context, 'Another move came first.');
      await this.writer.assertFightersFit(context);
      fight.setMercy([mover.id], input.spare);
      fight.move(move);
    });
  }

  join(scope: Scope, id: string, input: JoinInput): Promise<Duel> {
    return this.writer.addExchanges(scope, id, input, async (context) => {
      const newcomer = await this.participants.resolveNewcomer(context, input);
      const { auto = false } = input;
      if (auto) this.assertServerMayPlay(context, '/auto');
      await this.writer.assertFightersFit(context);
      context.fight.join(newcomer, { auto });
    });
  }

  moveTo(scope: Scope, id: string, input: MoveToInput): Promise<Duel> {
    return this.writer.addExchanges(scope, id, input, async (context) => {
      if (input.place === undefined && input.holyGround === undefined)
        throw Problem.ofField('invalid-request', '/place', 'Give "place", "holyGround" or both.');
      await this.writer.assertFightersFit(context);
      const { tx, fight } = context;
      fight.moveTo(await this.participants.resolveGround(tx, input, fight.state.placeId));
    });
  }

  /** States the faces of the awaited roll, or has the server make it. */
  roll(scope: Scope, id: string, input: RollInput): Promise<Duel> {
    const play = async (context: ExchangeContext): Promise<void> => {
      const { fighterIds, standing } = context.duel;
      const { pending } = standing;
      assertSpeaksFor(
        context.viewer,
        fighterIds.filter((fighter) => context.viewer.speaksFor(fighter)),
      );
      if (!pending) throw new Problem('move-not-awaited', 'The duel awaits no roll.');
      await this.writer.assertFightersFit(context);
      context.fight.move(pending.move, [...pending.asked, pending.roll.name]);
    };
    return this.writer.addExchanges(scope, id, { exchange: input.exchange }, play, (pending) =>
      answerRoll(scope.viewer, pending, input),
    );
  }

  /** The Storyteller can break off while a move waits for a roll, which drops that move. */
  breakOff(scope: Scope, id: string, input: BreakOffInput): Promise<Duel> {
    const play = async (context: ExchangeContext): Promise<void> => {
      const fighter = input.character
        ? await this.participants.resolveFighter(context, input.character, '/character')
        : undefined;
      const fighterIds = findFightersBreakingOff(context.viewer, context.duel, fighter?.id);
      context.fight.breakOff(fighterIds, { force: context.mismatch.unfitIds.length > 0 });
    };
    const resume = scope.viewer.may('decideOutcomes') ? (): ResolveInput => input : undefined;
    return this.writer.addExchanges(scope, id, input, play, resume);
  }

  resolve(scope: Scope, id: string, input: ResolveInput): Promise<Duel> {
    const play = async (context: ExchangeContext): Promise<void> => {
      const { tx, duel, fight } = context;
      const played = difference(duel.fighterIds, duel.standing.auto);
      assertSpeaksFor(tx.viewer, played);
      this.assertServerMayPlay(context);
      await this.writer.assertFightersFit(context);
      fight.setMercy(played, input.spare);
      fight.takeOverDice();
      if (duel.standing.pending) fight.move(duel.standing.pending.move);
      fight.playFor(duel.fighterIds);
    };
    return this.writer.addExchanges(scope, id, input, play, ({ rolls, choices }) => ({
      ...input,
      rolls: { ...input.rolls, ...rolls },
      choices: input.choices ?? choices,
    }));
  }

  private assertServerMayPlay({ tx, duel }: ExchangeContext, pointer?: string): void {
    const { ruleset } = this.rulesets.rulesOf(tx.campaign);
    assertServerMayPlay(ruleset, duel.standing.refereed, pointer);
  }
}
