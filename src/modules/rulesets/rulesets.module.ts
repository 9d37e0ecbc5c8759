import { Module } from '@nestjs/common';
import { MissingRulesetGuard } from './missing-ruleset-guard.js';
import { RulesetSchemas } from './openapi/ruleset-schemas.js';
import { RulesetsController } from './rulesets.controller.js';
import { RulesetsResolver } from './rulesets.resolver.js';
import { RulesetsService } from './rulesets.service.js';
import { TypedSheetResolver } from './typed-sheet.resolver.js';

@Module({
  controllers: [RulesetsController],
  providers: [
    RulesetsService,
    RulesetsResolver,
    TypedSheetResolver,
    MissingRulesetGuard,
    RulesetSchemas,
  ],
})
export class RulesetsModule {}
