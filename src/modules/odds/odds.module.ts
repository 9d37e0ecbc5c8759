import { Module } from '@nestjs/common';
import { CharactersModule } from '../characters/characters.module.js';
import { OddsController } from './odds.controller.js';
import { OddsResolver } from './odds.resolver.js';
import { OddsService } from './odds.service.js';

@Module({
  imports: [CharactersModule],
  controllers: [OddsController],
  providers: [OddsService, OddsResolver],
})
export class OddsModule {}
