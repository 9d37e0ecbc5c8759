import { Module } from '@nestjs/common';
import { registerEntities } from '../../platform/database/register-entities.js';
import { CharactersModule } from '../characters/characters.module.js';
import { ImageEntity } from './image.entity.js';
import { ImageProjection } from './image.projection.js';
import { ImagesRepository } from './images.repository.js';
import { PortraitsController } from './portraits.controller.js';
import { PortraitsResolver } from './portraits.resolver.js';
import { PortraitsService } from './portraits.service.js';

@Module({
  imports: [CharactersModule, registerEntities([ImageEntity])],
  controllers: [PortraitsController],
  providers: [PortraitsService, PortraitsResolver, ImagesRepository, ImageProjection],
  exports: [ImagesRepository, PortraitsService],
})
export class PortraitsModule {}
