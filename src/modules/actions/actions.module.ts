import { Module } from '@nestjs/common';
import { CharactersModule } from '../characters/characters.module.js';
import { DeedsModule } from '../deeds/deeds.module.js';
import { ACTION } from './action.kind.js';
import { ActionsController } from './actions.controller.js';
import { ActionsResolver } from './actions.resolver.js';
import { ActionsService } from './actions.service.js';

@Module({
  imports: [DeedsModule, CharactersModule],
  controllers: [ActionsController],
  providers: [ActionsService, ActionsResolver],
})
export class ActionsModule {
  static readonly deedKinds = [ACTION];
}
