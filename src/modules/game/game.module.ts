import { Module } from '@nestjs/common';
import { DeedsModule } from '../deeds/deeds.module.js';
import { GameController } from './game.controller.js';
import { GameResolver } from './game.resolver.js';
import { GameService } from './game.service.js';

@Module({
  imports: [DeedsModule],
  controllers: [GameController],
  providers: [GameService, GameResolver],
  exports: [GameService],
})
export class GameModule {}
