import { Module } from '@nestjs/common';
import { registerEntities } from '../../platform/database/register-entities.js';
import { ContinuityModule } from '../continuity/continuity.module.js';
import { DeedsModule } from '../deeds/deeds.module.js';
import { PlaceMerger } from './place-merger.js';
import { PlaceTree } from './place-tree.js';
import { PlaceEntity, PlaceNameEntity } from './place.entity.js';
import { PlaceProjection } from './place.projection.js';
import { PlacesController } from './places.controller.js';
import { PlacesRepository } from './places.repository.js';
import { PlacesResolver } from './places.resolver.js';
import { PlacesService } from './places.service.js';

@Module({
  imports: [ContinuityModule, DeedsModule, registerEntities([PlaceEntity, PlaceNameEntity])],
  controllers: [PlacesController],
  providers: [
    PlacesService,
    PlacesRepository,
    PlacesResolver,
    PlaceProjection,
    PlaceTree,
    PlaceMerger,
  ],
  exports: [PlacesService, PlaceTree],
})
export class PlacesModule {}
