import { Module } from '@nestjs/common';
import { RulesetsController } from './rulesets.controller.js';
import { RulesetsResolver } from './rulesets.resolver.js';
import { RulesetsService } from './rulesets.service.js';

@Module({
  controllers: [RulesetsController],
  providers: [RulesetsService, RulesetsResolver],
})
export class RulesetsModule {}
