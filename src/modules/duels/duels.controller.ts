import { Body, Controller, Param, Query } from '@nestjs/common';
import { ApiBody } from '@nestjs/swagger';
import { CurrentScope } from '../../core/api/operations/current-scope.js';
import { Route } from '../../core/api/operations/route.js';
import type { Scope } from '../../core/auth/scope.js';
import { DEED_WRITE } from '../deeds/deed-write.js';
import type { Page } from '../../core/api/paging/page.js';
import {
  BreakOffInput,
  DuelInput,
  JoinInput,
  MoveInput,
  MoveToInput,
  ResolveInput,
} from './dto/duel-input.dto.js';
import { Duel, DuelPage, DuelQuery } from './dto/duel.dto.js';
import { DuelsService } from './duels.service.js';
import { DuelReader } from './duel-loader.js';

const EXCHANGE = {
  allow: 'players',
  dryRun: true,
  createsNothing: true,
  reply: Duel,
  problems: [...DEED_WRITE.problems, 'duel-ended', 'move-not-awaited'],
} as const;

@Controller('v1/campaigns/:campaign/duels')
export class DuelsController {
  constructor(
    private readonly service: DuelsService,
    private readonly reader: DuelReader,
  ) {}

  @Route('GET', '', { summary: 'List duels', allow: 'readers', reply: DuelPage })
  listDuels(@CurrentScope() scope: Scope, @Query() query: DuelQuery): Promise<Page<Duel>> {
    return this.reader.list(scope, query);
  }

  @Route('POST', '', {
    summary: 'Open a duel',
    allow: 'storyteller',
    dryRun: true,
    reply: Duel,
    problems: [
      'already-duelling',
      'rule-broken',
      'impossible-deed',
      'invalid-rolls',
      'unknown-reference',
    ],
  })
  openDuel(@CurrentScope() scope: Scope, @Body() input: DuelInput): Promise<Duel> {
    return this.service.open(scope, input);
  }

  @Route('GET', ':duel', { summary: 'Read a duel', allow: 'readers', reply: Duel })
  getDuel(@CurrentScope() scope: Scope, @Param('duel') id: string): Promise<Duel> {
    return this.reader.find(scope, id);
  }

  @Route('DELETE', ':duel', {
    summary: 'Abandon or delete a duel',
    description: 'An open duel lands nothing. The deeds of an ended one stay on the timeline.',
    allow: 'storyteller',
    dryRun: true,
    reply: Duel,
  })
  deleteDuel(@CurrentScope() scope: Scope, @Param('duel') id: string): Promise<Duel> {
    return this.service.delete(scope, id);
  }

  @Route('POST', ':duel/moves', { summary: 'Make a move', ...EXCHANGE })
  makeMove(
    @CurrentScope() scope: Scope,
    @Param('duel') id: string,
    @Body() input: MoveInput,
  ): Promise<Duel> {
    return this.service.move(scope, id, input);
  }

  @Route('POST', ':duel/join', {
    summary: 'Step into a duel',
    ...EXCHANGE,
    problems: [...EXCHANGE.problems, 'already-duelling'],
  })
  joinDuel(
    @CurrentScope() scope: Scope,
    @Param('duel') id: string,
    @Body() input: JoinInput,
  ): Promise<Duel> {
    return this.service.join(scope, id, input);
  }

  @Route('POST', ':duel/move-to', {
    summary: 'Move a duel to another place',
    ...EXCHANGE,
    allow: 'storyteller',
  })
  moveDuelTo(
    @CurrentScope() scope: Scope,
    @Param('duel') id: string,
    @Body() input: MoveToInput,
  ): Promise<Duel> {
    return this.service.moveTo(scope, id, input);
  }

  @Route('POST', ':duel/break-off', {
    summary: 'Try to end a duel with no head taken',
    ...EXCHANGE,
  })
  @ApiBody({ type: BreakOffInput, required: false })
  breakOffDuel(
    @CurrentScope() scope: Scope,
    @Param('duel') id: string,
    @Body() input: BreakOffInput,
  ): Promise<Duel> {
    return this.service.breakOff(scope, id, input);
  }

  @Route('POST', ':duel/resolve', { summary: 'Let the server play a duel out', ...EXCHANGE })
  @ApiBody({ type: ResolveInput, required: false })
  resolveDuel(
    @CurrentScope() scope: Scope,
    @Param('duel') id: string,
    @Body() input: ResolveInput,
  ): Promise<Duel> {
    return this.service.resolve(scope, id, input);
  }
}
