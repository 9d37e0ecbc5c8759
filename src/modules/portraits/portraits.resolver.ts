import { Args, Resolver } from '@nestjs/graphql';
import { Id, MutationField } from '../../core/api/operations/graphql.js';
import { PLAYER_WRITE } from '../../core/api/operations/policy.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { Portrait, PortraitInput } from './portrait.dto.js';
import { PortraitsService } from './portraits.service.js';

const WRITE = { ...PLAYER_WRITE, ifMatch: true } as const;

@Resolver()
export class PortraitsResolver {
  constructor(private readonly service: PortraitsService) {}

  @MutationField(() => Portrait, "Sets a character's portrait. REST takes larger files.", WRITE)
  setPortrait(
    @CurrentScope() scope: Scope,
    @Id('character') character: string,
    @Args('input') { base64 }: PortraitInput,
  ): Promise<Portrait> {
    return this.service.set(scope, character, () => Buffer.from(base64, 'base64'));
  }

  @MutationField(() => Boolean, "Removes a character's portrait.", WRITE)
  deletePortrait(
    @CurrentScope() scope: Scope,
    @Id('character') character: string,
  ): Promise<boolean> {
    return this.service.delete(scope, character).then(() => true);
  }
}
