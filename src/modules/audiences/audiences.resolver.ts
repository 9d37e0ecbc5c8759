import { Args, Resolver } from '@nestjs/graphql';
import { QueryField } from '../../core/api/operations/graphql.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { AudienceQuery, Audiences } from './audience.dto.js';
import { AudiencesService } from './audiences.service.js';

@Resolver()
export class AudiencesResolver {
  constructor(private readonly service: AudiencesService) {}

  @QueryField(() => Audiences, 'Says who sees each of several things.', { allow: 'storyteller' })
  audiences(@CurrentScope() scope: Scope, @Args() query: AudienceQuery): Promise<Audiences> {
    return this.service.find(scope, query);
  }
}
