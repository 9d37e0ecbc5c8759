import { Resolver } from '@nestjs/graphql';
import { QueryField } from '../../core/api/operations/graphql.js';
import { CurrentScope, type Caller } from '../../core/auth/scope.js';
import { Identity } from './identity.dto.js';
import { IdentityService } from './identity.service.js';

@Resolver()
export class IdentityResolver {
  constructor(private readonly service: IdentityService) {}

  @QueryField(() => Identity, 'Says who you are.', { allow: 'anyone' })
  me(@CurrentScope() caller: Caller): Promise<Identity> {
    return this.service.find(caller);
  }
}
