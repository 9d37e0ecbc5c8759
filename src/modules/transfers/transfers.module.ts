import { Module } from '@nestjs/common';
import { DeedsModule } from '../deeds/deeds.module.js';
import { TransfersController } from './transfers.controller.js';
import { TransfersRepository } from './transfers.repository.js';
import { TransfersResolver } from './transfers.resolver.js';
import { TransfersService } from './transfers.service.js';

@Module({
  imports: [DeedsModule],
  controllers: [TransfersController],
  providers: [TransfersService, TransfersRepository, TransfersResolver],
})
export class TransfersModule {}
