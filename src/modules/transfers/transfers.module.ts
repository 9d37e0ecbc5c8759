import { Module } from '@nestjs/common';
import { AuthModule } from '../../core/auth/auth.module.js';
import { DeedsModule } from '../deeds/deeds.module.js';
import { TransfersController } from './transfers.controller.js';
import { TransfersRepository } from './transfers.repository.js';
import { TransfersResolver } from './transfers.resolver.js';
import { TransfersService } from './transfers.service.js';

@Module({
  imports: [AuthModule, DeedsModule],
  controllers: [TransfersController],
  providers: [TransfersService, TransfersRepository, TransfersResolver],
})
export class TransfersModule {}
