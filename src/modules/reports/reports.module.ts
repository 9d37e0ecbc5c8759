import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AccessModule } from '../../core/auth/access.module.js';
import { DeedsModule } from '../deeds/deeds.module.js';
import { LogModule } from '../../core/event-store/log.module.js';
import { ReportDependent } from './report-dependent.js';
import { ReportReader } from './report-reader.js';
import { ReportProjection } from './report.projection.js';
import { ReportRow } from './report.entity.js';
import { ReportsController } from './reports.controller.js';
import { ReportsResolver } from './reports.resolver.js';
import { ReportsService } from './reports.service.js';

@Module({
  imports: [AccessModule, LogModule, DeedsModule, TypeOrmModule.forFeature([ReportRow])],
  controllers: [ReportsController],
  providers: [ReportsService, ReportReader, ReportsResolver, ReportProjection, ReportDependent],
  exports: [ReportReader],
})
export class ReportsModule {}
