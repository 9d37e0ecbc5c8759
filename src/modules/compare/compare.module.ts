import { Module } from '@nestjs/common';
import { CharactersModule } from '../characters/characters.module.js';
import { LineageModule } from '../lineage/lineage.module.js';
import { CompareController } from './compare.controller.js';
import { CompareRepository } from './compare.repository.js';
import { CompareResolver } from './compare.resolver.js';
import { CompareService } from './compare.service.js';
import { FateReader } from './fate-reader.js';

@Module({
  imports: [CharactersModule, LineageModule],
  controllers: [CompareController],
  providers: [CompareService, CompareRepository, CompareResolver, FateReader],
})
export class CompareModule {}
