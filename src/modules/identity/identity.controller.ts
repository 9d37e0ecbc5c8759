import { Controller } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Route } from '../../core/api/operations/route.js';
import { CurrentScope, type Caller, type Scope } from '../../core/auth/scope.js';
import { CampaignViewer } from './campaign-viewer.dto.js';
import { Identity } from './identity.dto.js';
import { IdentityService } from './identity.service.js';

@ApiTags('Keys')
@Controller('v1')
export class IdentityController {
  constructor(private readonly identity: IdentityService) {}

  @Route('GET', 'me', 'Ask who you are', { allow: 'anyone', reply: Identity })
  getMe(@CurrentScope() caller: Caller): Promise<Identity> {
    return this.identity.find(caller);
  }

  @Route('GET', 'campaigns/:campaign/viewer', 'Ask what you are in a campaign', {
    allow: 'readers',
    reply: CampaignViewer,
  })
  getViewer(@CurrentScope() scope: Scope): Promise<CampaignViewer> {
    return this.identity.findViewer(scope);
  }
}
