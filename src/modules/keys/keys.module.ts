import { Module } from '@nestjs/common';
import { registerEntities } from '../../platform/database/register-entities.js';
import { KeyCharactersUpdater } from './key-characters-updater.js';
import { KeyEntity } from './key.entity.js';
import { KeysController } from './keys.controller.js';
import { KeysRepository } from './keys.repository.js';
import { KeysResolver } from './keys.resolver.js';
import { KeysService } from './keys.service.js';

@Module({
  imports: [registerEntities([KeyEntity])],
  controllers: [KeysController],
  providers: [KeysRepository, KeyCharactersUpdater, KeysService, KeysResolver],
  exports: [KeysService, KeysRepository],
})
export class KeysModule {}
