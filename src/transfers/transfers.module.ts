import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module.js';
import { TransfersController } from './transfers.controller.js';
import { TransfersResolver } from './transfers.resolver.js';
import { TransfersService } from './transfers.service.js';

@Module({
  imports: [AccessModule],
  controllers: [TransfersController],
  providers: [TransfersService, TransfersResolver],
})
export class TransfersModule {}
