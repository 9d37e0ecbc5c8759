import { Module } from '@nestjs/common';
import { registerEntities } from '../../platform/database/register-entities.js';
import { ContinuityModule } from '../continuity/continuity.module.js';
import { GroupDependent } from './group-dependent.js';
import { GroupEntity, MembershipEntity } from './group.entity.js';
import { GroupProjection } from './group.projection.js';
import { GroupsController } from './groups.controller.js';
import { GroupsRepository } from './groups.repository.js';
import { GroupsResolver } from './groups.resolver.js';
import { GroupsService } from './groups.service.js';

@Module({
  imports: [ContinuityModule, registerEntities([GroupEntity, MembershipEntity])],
  controllers: [GroupsController],
  providers: [GroupsService, GroupsRepository, GroupsResolver, GroupProjection, GroupDependent],
  exports: [GroupsService],
})
export class GroupsModule {}
