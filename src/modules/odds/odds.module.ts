import { Module } from '@nestjs/common';
import { CharactersModule } from '../characters/characters.module.js';
import { GameModule } from '../game/game.module.js';
import { CastLoader } from './cast-loader.js';
import { OddsController } from './odds.controller.js';
import { OddsResolver } from './odds.resolver.js';
import { OddsService } from './odds.service.js';
import { SimulationLimiter } from './simulations/simulation-limiter.js';
import { SimulationPool } from './simulations/simulation-pool.js';

@Module({
  imports: [CharactersModule, GameModule],
  controllers: [OddsController],
  providers: [OddsService, OddsResolver, CastLoader, SimulationLimiter, SimulationPool],
})
export class OddsModule {}
