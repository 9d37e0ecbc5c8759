import { Module } from '@nestjs/common';
import { AccessModule } from '../../core/auth/access.module.js';
import { CharactersModule } from '../characters/characters.module.js';
import { OddsController } from './odds.controller.js';
import { OddsResolver } from './odds.resolver.js';
import { OddsService } from './odds.service.js';

@Module({
  imports: [AccessModule, CharactersModule],
  controllers: [OddsController],
  providers: [OddsService, OddsResolver],
})
export class OddsModule {}
