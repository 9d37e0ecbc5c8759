import { Module } from '@nestjs/common';
import { DeedsModule } from '../deeds/deeds.module.js';
import { ExperienceController } from './experience.controller.js';
import { ExperienceResolver } from './experience.resolver.js';
import { ExperienceService } from './experience.service.js';

@Module({
  imports: [DeedsModule],
  controllers: [ExperienceController],
  providers: [ExperienceService, ExperienceResolver],
})
export class ExperienceModule {}
