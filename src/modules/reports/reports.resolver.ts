import { Args, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { loadPage } from '../../core/api/graphql/batched-loads.js';
import { Id, MutationField, QueryField } from '../../core/api/operations/graphql.js';
import { STORYTELLER_WRITE, WATCHER_WRITE } from '../../core/api/operations/policy.js';
import { PageQuery, type Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { Beheading, BeheadingPatch } from '../beheadings/beheading.dto.js';
import { DEED_WRITE } from '../deeds/deed-write.js';
import { ReportReviewService } from './report-review.service.js';
import { Report, ReportInput, ReportPage, ReportPatch, ReportQuery } from './report.dto.js';
import { ReportsService } from './reports.service.js';

@Resolver(() => Beheading)
export class ReportsResolver {
  constructor(
    private readonly service: ReportsService,
    private readonly review: ReportReviewService,
  ) {}

  @QueryField(() => ReportPage, 'Lists reports.', { allow: 'readers', asOf: true })
  reports(@CurrentScope() scope: Scope, @Args() query: ReportQuery): Promise<Page<Report>> {
    return this.service.list(scope, query);
  }

  @QueryField(() => Report, 'Reads a report.', { allow: 'readers' })
  report(@CurrentScope() scope: Scope, @Id() id: string): Promise<Report> {
    return this.service.find(scope, id);
  }

  @MutationField(() => Report, 'Reports a beheading.', WATCHER_WRITE)
  fileReport(@CurrentScope() scope: Scope, @Args('input') input: ReportInput): Promise<Report> {
    return this.service.file(scope, input);
  }

  @MutationField(() => Report, 'Adds or changes a report.', { ...WATCHER_WRITE, upserts: true })
  async putReport(
    @CurrentScope() scope: Scope,
    @Id() name: string,
    @Args('input') input: ReportInput,
  ): Promise<Report> {
    return (await this.service.put(scope, name, input)).record;
  }

  @MutationField(() => Report, 'Changes an open report.', { ...WATCHER_WRITE, ifMatch: true })
  updateReport(
    @CurrentScope() scope: Scope,
    @Id() id: string,
    @Args('input') patch: ReportPatch,
  ): Promise<Report> {
    return this.service.update(scope, id, patch);
  }

  @MutationField(() => Boolean, 'Deletes a report.', { ...WATCHER_WRITE, ifMatch: true })
  deleteReport(@CurrentScope() scope: Scope, @Id() id: string): Promise<boolean> {
    return this.service.delete(scope, id).then(() => true);
  }

  @MutationField(() => Beheading, "Records a report's beheading, as corrected.", DEED_WRITE)
  confirmReport(
    @CurrentScope() scope: Scope,
    @Id('report') id: string,
    @Args('input', { defaultValue: {} }) corrections: BeheadingPatch,
  ): Promise<Beheading> {
    return this.review.confirm(scope, id, corrections);
  }

  @MutationField(() => Report, 'Closes a report without a deed.', STORYTELLER_WRITE)
  rejectReport(@CurrentScope() scope: Scope, @Id('report') id: string): Promise<Report> {
    return this.review.reject(scope, id);
  }

  @ResolveField('reports', () => ReportPage, { description: 'What it was confirmed from.' })
  reportsOf(
    @CurrentScope() scope: Scope,
    @Parent() { id }: Beheading,
    @Args() query: PageQuery,
  ): Promise<Page<Report> | undefined> {
    return loadPage(scope, 'reports', id, query, (ids) =>
      this.service.listByBeheadings(scope, ids, query),
    );
  }
}
