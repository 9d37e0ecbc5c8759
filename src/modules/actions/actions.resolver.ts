import { Args, Resolver } from '@nestjs/graphql';
import { Id, MutationField, QueryField } from '../../core/api/operations/graphql.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { DeedUpserter } from '../deeds/deed-upserter.js';
import { DEED_WRITE } from '../deeds/deed-write.js';
import { Action, ActionInput, Answer, QuestionInput } from './action.dto.js';
import { ACTION } from './action.kind.js';
import { ActionsService } from './actions.service.js';

@Resolver()
export class ActionsResolver {
  constructor(
    private readonly actions: ActionsService,
    private readonly upserter: DeedUpserter,
  ) {}

  @MutationField(() => Action, 'Records what a character does between duels.', {
    ...DEED_WRITE,
    allow: 'players',
  })
  recordAction(
    @CurrentScope() scope: Scope,
    @Id('character') character: string,
    @Args('input') input: ActionInput,
  ): Promise<Action> {
    return this.actions.record(scope, character, input);
  }

  @QueryField(() => Answer, 'Asks the rules about a character.', { allow: 'readers', asOf: true })
  askQuestion(
    @CurrentScope() scope: Scope,
    @Id('character') character: string,
    @Args('input') input: QuestionInput,
  ): Promise<Answer> {
    return this.actions.ask(scope, character, input);
  }

  @MutationField(() => Action, 'Records or amends an action.', { ...DEED_WRITE, upserts: true })
  async putAction(
    @CurrentScope() scope: Scope,
    @Id('character') character: string,
    @Id() name: string,
    @Args('input') input: ActionInput,
  ): Promise<Action> {
    return (await this.upserter.put(scope, ACTION, name, input, character)).record;
  }
}
