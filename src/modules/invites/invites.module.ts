import { Module } from '@nestjs/common';
import { registerEntities } from '../../platform/database/register-entities.js';
import { IdentityModule } from '../identity/identity.module.js';
import { KeysModule } from '../keys/keys.module.js';
import { InviteAcceptanceService } from './invite-acceptance.service.js';
import { InviteEntity } from './invite.entity.js';
import { InvitesController } from './invites.controller.js';
import { InvitesRepository } from './invites.repository.js';
import { InvitesResolver } from './invites.resolver.js';
import { InvitesService } from './invites.service.js';

@Module({
  imports: [registerEntities([InviteEntity]), IdentityModule, KeysModule],
  controllers: [InvitesController],
  providers: [InvitesRepository, InvitesService, InviteAcceptanceService, InvitesResolver],
  exports: [InviteAcceptanceService],
})
export class InvitesModule {}
