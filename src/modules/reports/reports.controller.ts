import { Body, Controller, Param, Query } from '@nestjs/common';
import { ApiBody } from '@nestjs/swagger';
import type { PutReply } from '../../core/api/http/put-reply.js';
import { STORYTELLER_WRITE, WATCHER_WRITE } from '../../core/api/operations/policy.js';
import { Route } from '../../core/api/operations/route.js';
import type { Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { BeheadingPatch } from '../beheadings/beheading.dto.js';
import { DEED_WRITE } from '../deeds/deed-write.js';
import { ReportReviewService } from './report-review.service.js';
import {
  ConfirmedBeheading,
  Report,
  ReportInput,
  ReportPage,
  ReportPatch,
  ReportQuery,
} from './report.dto.js';
import { ReportsService } from './reports.service.js';

const PROBLEMS = ['unknown-reference', 'impossible-deed'] as const;

@Controller('v1/campaigns/:campaign/reports')
export class ReportsController {
  constructor(
    private readonly service: ReportsService,
    private readonly review: ReportReviewService,
  ) {}

  @Route('GET', '', 'List reports', { allow: 'readers', asOf: true, reply: ReportPage })
  listReports(@CurrentScope() scope: Scope, @Query() query: ReportQuery): Promise<Page<Report>> {
    return this.service.list(scope, query);
  }

  @Route('POST', '', 'Report a beheading', { ...WATCHER_WRITE, reply: Report, problems: PROBLEMS })
  fileReport(@CurrentScope() scope: Scope, @Body() input: ReportInput): Promise<Report> {
    return this.service.file(scope, input);
  }

  @Route('GET', ':report', 'Read a report', { allow: 'readers', reply: Report })
  getReport(@CurrentScope() scope: Scope, @Param('report') id: string): Promise<Report> {
    return this.service.find(scope, id);
  }

  @Route('PUT', ':report', 'Add or change a report', {
    ...WATCHER_WRITE,
    reply: Report,
    problems: [...PROBLEMS, 'report-closed'],
    upserts: true,
  })
  putReport(
    @CurrentScope() scope: Scope,
    @Param('report') name: string,
    @Body() input: ReportInput,
  ): Promise<PutReply<Report>> {
    return this.service.put(scope, name, input);
  }

  @Route('PATCH', ':report', 'Change an open report', {
    description: "A Watcher's key publishes only the reports that it filed.",
    ...WATCHER_WRITE,
    reply: Report,
    problems: [...PROBLEMS, 'report-closed'],
  })
  updateReport(
    @CurrentScope() scope: Scope,
    @Param('report') id: string,
    @Body() patch: ReportPatch,
  ): Promise<Report> {
    return this.service.update(scope, id, patch);
  }

  @Route('DELETE', ':report', 'Delete a report', {
    description: "A Watcher's key deletes only the reports that it filed.",
    ...WATCHER_WRITE,
    problems: ['report-closed'],
  })
  deleteReport(@CurrentScope() scope: Scope, @Param('report') id: string): Promise<void> {
    return this.service.delete(scope, id);
  }

  @Route('POST', ':report/confirm', 'Record the beheading that a report tells of', {
    description:
      "Fields in the body go into the deed in place of the report's. The notes of a Watchers' report go into it only if given again.",
    ...DEED_WRITE,
    reply: ConfirmedBeheading,
    problems: [...DEED_WRITE.problems, 'report-closed'],
  })
  @ApiBody({ type: BeheadingPatch, required: false })
  confirmReport(
    @CurrentScope() scope: Scope,
    @Param('report') id: string,
    @Body() corrections: BeheadingPatch,
  ): Promise<ConfirmedBeheading> {
    return this.review.confirm(scope, id, corrections);
  }

  @Route('POST', ':report/reject', 'Close a report without a deed', {
    ...STORYTELLER_WRITE,
    createsNothing: true,
    reply: Report,
    problems: ['report-closed'],
  })
  rejectReport(@CurrentScope() scope: Scope, @Param('report') id: string): Promise<Report> {
    return this.review.reject(scope, id);
  }
}
