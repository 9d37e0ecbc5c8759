import { Module } from '@nestjs/common';
import { registerEntities } from '../../platform/database/register-entities.js';
import { DeedsModule } from '../deeds/deeds.module.js';
import { ReportDependent } from './report-dependent.js';
import { ReportReferences } from './report-references.js';
import { ReportReviewService } from './report-review.service.js';
import { ReportEntity } from './report.entity.js';
import { ReportProjection } from './report.projection.js';
import { ReportsController } from './reports.controller.js';
import { ReportsRepository } from './reports.repository.js';
import { ReportsResolver } from './reports.resolver.js';
import { ReportsService } from './reports.service.js';

@Module({
  imports: [DeedsModule, registerEntities([ReportEntity])],
  controllers: [ReportsController],
  providers: [
    ReportsService,
    ReportReviewService,
    ReportReferences,
    ReportsRepository,
    ReportsResolver,
    ReportProjection,
    ReportDependent,
  ],
  exports: [ReportsService],
})
export class ReportsModule {}
