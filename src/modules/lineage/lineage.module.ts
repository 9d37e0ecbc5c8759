import { Module } from '@nestjs/common';
import { AuthModule } from '../../core/auth/auth.module.js';
import { HolderService } from './holder.service.js';
import { LineageController } from './lineage.controller.js';
import { LineageResolver } from './lineage.resolver.js';
import { LineageService } from './lineage.service.js';
import { PathService } from './path.service.js';

@Module({
  imports: [AuthModule],
  controllers: [LineageController],
  providers: [LineageService, HolderService, PathService, LineageResolver],
})
export class LineageModule {}
