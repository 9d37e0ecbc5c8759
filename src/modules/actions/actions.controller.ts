import { Body, Controller, Param } from '@nestjs/common';
import type { PutReply } from '../../core/api/http/put-reply.js';
import { Route } from '../../core/api/operations/route.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { DeedUpserter } from '../deeds/deed-upserter.js';
import { DEED_WRITE } from '../deeds/deed-write.js';
import { Action, ActionInput, Answer, QuestionInput } from './action.dto.js';
import { ACTION } from './action.kind.js';
import { ActionsService } from './actions.service.js';

@Controller('v1/campaigns/:campaign/characters/:character')
export class ActionsController {
  constructor(
    private readonly actions: ActionsService,
    private readonly upserter: DeedUpserter,
  ) {}

  @Route('POST', 'actions', 'Record what a character does between duels', {
    ...DEED_WRITE,
    allow: 'players',
    reply: Action,
  })
  recordAction(
    @CurrentScope() scope: Scope,
    @Param('character') character: string,
    @Body() input: ActionInput,
  ): Promise<Action> {
    return this.actions.record(scope, character, input);
  }

  @Route('POST', 'questions', 'Ask the rules about a character', {
    allow: 'readers',
    asOf: true,
    storesNothing: true,
    reply: Answer,
    problems: [
      'forbidden',
      'invalid-action',
      'invalid-rolls',
      'unknown-reference',
      'ruleset-missing',
    ],
  })
  askQuestion(
    @CurrentScope() scope: Scope,
    @Param('character') character: string,
    @Body() input: QuestionInput,
  ): Promise<Answer> {
    return this.actions.ask(scope, character, input);
  }

  @Route('PUT', 'actions/:deed', 'Record or amend an action', {
    ...DEED_WRITE,
    reply: Action,
    upserts: true,
  })
  putAction(
    @CurrentScope() scope: Scope,
    @Param('character') character: string,
    @Param('deed') name: string,
    @Body() input: ActionInput,
  ): Promise<PutReply<Action>> {
    return this.upserter.put(scope, ACTION, name, input, character);
  }
}
