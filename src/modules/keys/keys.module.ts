import { Module } from '@nestjs/common';
import { registerEntities } from '../../platform/database/register-entities.js';
import { KeyChangeEntity } from './key-change.entity.js';
import { KeyChangesRepository } from './key-changes.repository.js';
import { KeyCharacterResolver } from './key-character-resolver.js';
import { KeyCharactersUpdater } from './key-characters-updater.js';
import { KeyEntity } from './key.entity.js';
import { KeysController } from './keys.controller.js';
import { KeysRepository } from './keys.repository.js';
import { KeysResolver } from './keys.resolver.js';
import { KeysService } from './keys.service.js';

@Module({
  imports: [registerEntities([KeyEntity, KeyChangeEntity])],
  controllers: [KeysController],
  providers: [
    KeysRepository,
    KeyChangesRepository,
    KeyCharacterResolver,
    KeyCharactersUpdater,
    KeysService,
    KeysResolver,
  ],
  exports: [KeyCharacterResolver, KeyCharactersUpdater, KeysService, KeysRepository],
})
export class KeysModule {}
