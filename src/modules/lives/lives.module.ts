import { Module } from '@nestjs/common';
import { LivesController } from './lives.controller.js';
import { LivesRepository } from './lives.repository.js';
import { LivesResolver } from './lives.resolver.js';
import { LivesService } from './lives.service.js';

@Module({
  controllers: [LivesController],
  providers: [LivesService, LivesRepository, LivesResolver],
  exports: [LivesService],
})
export class LivesModule {}
