import { Module } from '@nestjs/common';
import { BreachesModule } from '../breaches/breaches.module.js';
import { CharactersModule } from '../characters/characters.module.js';
import { DeathsModule } from '../deaths/deaths.module.js';
import { DeedsModule } from '../deeds/deeds.module.js';
import { StoryEventsModule } from '../story-events/story-events.module.js';
import { StatsController } from './stats.controller.js';
import { StatsRepository } from './stats.repository.js';
import { StatsResolver } from './stats.resolver.js';
import { StatsService } from './stats.service.js';

@Module({
  imports: [BreachesModule, CharactersModule, DeathsModule, DeedsModule, StoryEventsModule],
  controllers: [StatsController],
  providers: [StatsService, StatsRepository, StatsResolver],
})
export class StatsModule {}
