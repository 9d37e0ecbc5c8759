import { Module } from '@nestjs/common';
import { registerEntities } from '../../platform/database/register-entities.js';
import { IdentityModule } from '../identity/identity.module.js';
import { InvitesModule } from '../invites/invites.module.js';
import { AdminSessionEntity } from './admin-session.entity.js';
import { AdminSessionsRepository } from './admin-sessions.repository.js';
import { SessionsController } from './sessions.controller.js';
import { SessionsService } from './sessions.service.js';

@Module({
  imports: [registerEntities([AdminSessionEntity]), IdentityModule, InvitesModule],
  controllers: [SessionsController],
  providers: [AdminSessionsRepository, SessionsService],
})
export class SessionsModule {}
