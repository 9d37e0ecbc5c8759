import { Controller } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Route } from '../../core/api/operations/route.js';
import { CurrentScope, type Caller } from '../../core/auth/scope.js';
import { Identity } from './identity.dto.js';
import { IdentityService } from './identity.service.js';

@ApiTags('Keys')
@Controller('v1/me')
export class IdentityController {
  constructor(private readonly identity: IdentityService) {}

  @Route('GET', '', 'Ask who you are', { allow: 'anyone', reply: Identity })
  getMe(@CurrentScope() caller: Caller): Promise<Identity> {
    return this.identity.find(caller);
  }
}
