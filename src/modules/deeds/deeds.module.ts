import { Module } from '@nestjs/common';
import { AuthModule } from '../../core/auth/auth.module.js';
import { EventStoreModule } from '../../core/event-store/event-store.module.js';
import { TimelineModule } from '../../core/timeline/timeline.module.js';
import { DeedsController } from './deeds.controller.js';
import { DeedsResolver } from './deeds.resolver.js';
import { DeedsService } from './deeds.service.js';
import { DeedReader } from './deed-presenter.js';
import { DeedDrafter } from './deed-drafter.js';
import { DeedWriter } from './deed-writer.js';

@Module({
  imports: [AuthModule, EventStoreModule, TimelineModule],
  controllers: [DeedsController],
  providers: [DeedsService, DeedsResolver, DeedDrafter, DeedWriter, DeedReader],
  exports: [DeedsService, DeedDrafter, DeedWriter, DeedReader],
})
export class DeedsModule {}
