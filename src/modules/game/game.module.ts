import { Module } from '@nestjs/common';
import { DeedsModule } from '../deeds/deeds.module.js';
import { GameController } from './game.controller.js';
import { GATHERING, PRIZE } from './game.kinds.js';
import { GameRepository } from './game.repository.js';
import { GameResolver } from './game.resolver.js';
import { GameService } from './game.service.js';

@Module({
  imports: [DeedsModule],
  controllers: [GameController],
  providers: [GameService, GameRepository, GameResolver],
  exports: [GameService, GameRepository],
})
export class GameModule {
  static readonly deedKinds = [GATHERING, PRIZE];
}
