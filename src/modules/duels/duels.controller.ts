import { Body, Controller, Param, Query } from '@nestjs/common';
import { ApiBody } from '@nestjs/swagger';
import { Route } from '../../core/api/operations/route.js';
import type { Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { DEED_WRITE } from '../deeds/deed-write.js';
import {
  BreakOffInput,
  DuelInput,
  DuelPatch,
  DuelTermsInput,
  JoinInput,
  MoveInput,
  MoveToInput,
  ResolveInput,
  RollInput,
} from './dto/duel-input.dto.js';
import { Duel, DuelPage, DuelQuery } from './dto/duel.dto.js';
import { DuelsService } from './duels.service.js';
import { ExchangesService } from './exchanges.service.js';

const EXCHANGE_ROUTE = {
  allow: 'players',
  dryRun: true,
  createsNothing: true,
  reply: Duel,
  problems: [...DEED_WRITE.problems, 'duel-ended', 'move-not-awaited'],
} as const;

const OPENING_PROBLEMS = [
  'already-duelling',
  'rule-broken',
  'impossible-deed',
  'invalid-action',
  'invalid-rolls',
  'unknown-reference',
] as const;

@Controller('v1/campaigns/:campaign/duels')
export class DuelsController {
  constructor(
    private readonly duels: DuelsService,
    private readonly exchanges: ExchangesService,
  ) {}

  @Route('GET', '', 'List duels', { allow: 'readers', asOf: true, reply: DuelPage })
  listDuels(@CurrentScope() scope: Scope, @Query() query: DuelQuery): Promise<Page<Duel>> {
    return this.duels.list(scope, query);
  }

  @Route('POST', '', 'Open a duel, or make a challenge', {
    description: "A player's request makes a challenge, for the Storyteller to accept.",
    allow: 'players',
    dryRun: true,
    reply: Duel,
    problems: [...OPENING_PROBLEMS, 'limit-reached'],
  })
  openDuel(@CurrentScope() scope: Scope, @Body() input: DuelInput): Promise<Duel> {
    return this.duels.open(scope, input);
  }

  @Route('POST', ':duel/accept', 'Accept a challenge', {
    description: 'Opens the duel. What the request leaves out stays as the challenge has it.',
    allow: 'storyteller',
    dryRun: true,
    createsNothing: true,
    reply: Duel,
    problems: [...OPENING_PROBLEMS, 'not-a-challenge'],
  })
  @ApiBody({ type: DuelTermsInput, required: false })
  acceptChallenge(
    @CurrentScope() scope: Scope,
    @Param('duel') id: string,
    @Body() input: DuelTermsInput,
  ): Promise<Duel> {
    return this.duels.accept(scope, id, input);
  }

  @Route('GET', ':duel', 'Read a duel', { allow: 'readers', reply: Duel })
  getDuel(@CurrentScope() scope: Scope, @Param('duel') id: string): Promise<Duel> {
    return this.duels.find(scope, id);
  }

  @Route('PATCH', ':duel', 'Hide or reveal a duel, or change who rolls', {
    allow: 'storyteller',
    dryRun: true,
    reply: Duel,
  })
  updateDuel(
    @CurrentScope() scope: Scope,
    @Param('duel') id: string,
    @Body() patch: DuelPatch,
  ): Promise<Duel> {
    return this.duels.update(scope, id, patch);
  }

  @Route('DELETE', ':duel', 'Decline, abandon or delete a duel', {
    description:
      'An open duel adds nothing to the timeline. The deeds of an ended one stay, as secret as it was. A player may only withdraw their own challenge.',
    allow: 'players',
    dryRun: true,
    reply: Duel,
  })
  deleteDuel(@CurrentScope() scope: Scope, @Param('duel') id: string): Promise<Duel> {
    return this.duels.delete(scope, id);
  }

  @Route('POST', ':duel/moves', 'Make a move', EXCHANGE_ROUTE)
  makeMove(
    @CurrentScope() scope: Scope,
    @Param('duel') id: string,
    @Body() input: MoveInput,
  ): Promise<Duel> {
    return this.exchanges.move(scope, id, input);
  }

  @Route('POST', ':duel/rolls', 'Make the roll that a duel awaits', EXCHANGE_ROUTE)
  @ApiBody({ type: RollInput, required: false })
  makeRoll(
    @CurrentScope() scope: Scope,
    @Param('duel') id: string,
    @Body() input: RollInput,
  ): Promise<Duel> {
    return this.exchanges.roll(scope, id, input);
  }

  @Route('POST', ':duel/join', 'Step into a duel', {
    ...EXCHANGE_ROUTE,
    problems: [...EXCHANGE_ROUTE.problems, 'already-duelling'],
  })
  joinDuel(
    @CurrentScope() scope: Scope,
    @Param('duel') id: string,
    @Body() input: JoinInput,
  ): Promise<Duel> {
    return this.exchanges.join(scope, id, input);
  }

  @Route('POST', ':duel/move-to', 'Move a duel to another place', {
    ...EXCHANGE_ROUTE,
    allow: 'storyteller',
  })
  moveDuelTo(
    @CurrentScope() scope: Scope,
    @Param('duel') id: string,
    @Body() input: MoveToInput,
  ): Promise<Duel> {
    return this.exchanges.moveTo(scope, id, input);
  }

  @Route('POST', ':duel/break-off', 'Try to end a duel with no head taken', EXCHANGE_ROUTE)
  @ApiBody({ type: BreakOffInput, required: false })
  breakOffDuel(
    @CurrentScope() scope: Scope,
    @Param('duel') id: string,
    @Body() input: BreakOffInput,
  ): Promise<Duel> {
    return this.exchanges.breakOff(scope, id, input);
  }

  @Route('POST', ':duel/resolve', 'Let the server play a duel out', EXCHANGE_ROUTE)
  @ApiBody({ type: ResolveInput, required: false })
  resolveDuel(
    @CurrentScope() scope: Scope,
    @Param('duel') id: string,
    @Body() input: ResolveInput,
  ): Promise<Duel> {
    return this.exchanges.resolve(scope, id, input);
  }
}
