import { Body, Controller, Param } from '@nestjs/common';
import { Route } from '../../core/api/operations/route.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { DEED_WRITE } from '../deeds/deed-write.js';
import { Action, ActionInput, Answer, QuestionInput } from './action.dto.js';
import { ActionsService } from './actions.service.js';

@Controller('v1/campaigns/:campaign/characters/:character')
export class ActionsController {
  constructor(private readonly actions: ActionsService) {}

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
}
