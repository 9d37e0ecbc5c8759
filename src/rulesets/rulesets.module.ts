import { Module } from '@nestjs/common';
import { TimelineModule } from '../timeline/timeline.module.js';
import { RulesetsController } from './rulesets.controller.js';
import { RulesetsResolver } from './rulesets.resolver.js';
import { RulesetsService } from './rulesets.service.js';

@Module({
  imports: [TimelineModule],
  controllers: [RulesetsController],
  providers: [RulesetsService, RulesetsResolver],
})
export class RulesetsModule {}
