import { Resolver } from '@nestjs/graphql';
import { QueryField } from '../../core/api/operations/graphql.js';
import { CurrentScope, type Caller, type Scope } from '../../core/auth/scope.js';
import { CampaignViewer } from './campaign-viewer.dto.js';
import { Identity } from './identity.dto.js';
import { IdentityService } from './identity.service.js';

@Resolver()
export class IdentityResolver {
  constructor(private readonly service: IdentityService) {}

  @QueryField(() => Identity, 'Says who you are.', { allow: 'anyone' })
  me(@CurrentScope() caller: Caller): Promise<Identity> {
    return this.service.find(caller);
  }

  @QueryField(() => CampaignViewer, 'Says what you are in a campaign.', { allow: 'readers' })
  viewer(@CurrentScope() scope: Scope): Promise<CampaignViewer> {
    return this.service.findViewer(scope);
  }
}
