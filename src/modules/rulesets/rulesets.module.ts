import { Module } from '@nestjs/common';
import { RulesetsController } from './rulesets.controller.js';
import { RulesetsResolver } from './rulesets.resolver.js';
import { RulesetsService } from './rulesets.service.js';
import { TypedSheetResolver } from './typed-sheet.resolver.js';

@Module({
  controllers: [RulesetsController],
  providers: [RulesetsService, RulesetsResolver, TypedSheetResolver],
})
export class RulesetsModule {}
