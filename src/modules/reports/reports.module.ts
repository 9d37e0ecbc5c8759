import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AuthModule } from '../../core/auth/auth.module.js';
import { DeedsModule } from '../deeds/deeds.module.js';
import { EventStoreModule } from '../../core/event-store/event-store.module.js';
import { ReportDependent } from './report-dependent.js';
import { ReportReader } from './report-reader.js';
import { ReportProjection } from './report.projection.js';
import { ReportEntity } from './report.entity.js';
import { ReportsController } from './reports.controller.js';
import { ReportsResolver } from './reports.resolver.js';
import { ReportsService } from './reports.service.js';

@Module({
  imports: [AuthModule, EventStoreModule, DeedsModule, TypeOrmModule.forFeature([ReportEntity])],
  controllers: [ReportsController],
  providers: [ReportsService, ReportReader, ReportsResolver, ReportProjection, ReportDependent],
  exports: [ReportReader],
})
export class ReportsModule {}
