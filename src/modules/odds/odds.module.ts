import { Module } from '@nestjs/common';
import { AuthModule } from '../../core/auth/auth.module.js';
import { CharactersModule } from '../characters/characters.module.js';
import { OddsController } from './odds.controller.js';
import { OddsResolver } from './odds.resolver.js';
import { OddsService } from './odds.service.js';

@Module({
  imports: [AuthModule, CharactersModule],
  controllers: [OddsController],
  providers: [OddsService, OddsResolver],
})
export class OddsModule {}
