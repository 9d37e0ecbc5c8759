import { Module } from '@nestjs/common';
import { registerEntities } from '../../platform/database/register-entities.js';
import { ContinuityModule } from '../continuity/continuity.module.js';
import { CharacterRelationshipsResolver } from './character-relationships.resolver.js';
import { RelationshipDependent } from './relationship-dependent.js';
import { RelationshipEntity } from './relationship.entity.js';
import { RelationshipProjection } from './relationship.projection.js';
import { RelationshipsController } from './relationships.controller.js';
import { RelationshipsRepository } from './relationships.repository.js';
import { RelationshipsResolver } from './relationships.resolver.js';
import { RelationshipsService } from './relationships.service.js';

@Module({
  imports: [ContinuityModule, registerEntities([RelationshipEntity])],
  controllers: [RelationshipsController],
  providers: [
    RelationshipsService,
    RelationshipsRepository,
    RelationshipsResolver,
    CharacterRelationshipsResolver,
    RelationshipProjection,
    RelationshipDependent,
  ],
  exports: [RelationshipsService],
})
export class RelationshipsModule {}
