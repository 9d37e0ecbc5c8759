import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { LogModule } from '../../core/event-store/log.module.js';
import { AccessModule } from '../../core/auth/access.module.js';
import { KeyRow } from './key.entity.js';
import { KeysController } from './keys.controller.js';
import { KeysResolver } from './keys.resolver.js';
import { KeysService } from './keys.service.js';
import { PlayedCharacters } from './played-characters.js';

@Module({
  imports: [AccessModule, LogModule, TypeOrmModule.forFeature([KeyRow])],
  controllers: [KeysController],
  providers: [PlayedCharacters, KeysService, KeysResolver],
  exports: [KeysService],
})
export class KeysModule {}
