import { Injectable } from '@nestjs/common';
import sql, { type Sql } from 'sql-template-tag';
import { z } from 'zod';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import type { Scope } from '../../core/auth/scope.js';
import { DeedReader } from '../deeds/deed-presenter.js';
import { referencesInBeheading } from '../beheadings/beheading-facts.js';
import { and } from '../../platform/database/db.js';
import { listPage } from '../../core/api/paging/keyset.sql.js';
import { sortFieldOf } from '../../core/api/paging/sort-query.js';
import { decodeCursor, Page, type PageQuery } from '../../core/api/paging/page.js';
import { Problem } from '../../core/api/problems/problem.js';
import { isUuid } from '../../domain/rules/slugs.js';
import type { ReportPatch } from './report-input.dto.js';
import { hasStatus, hasVictor, REPORT, totalOf, visibleIn } from './reports.repository.js';
import { reportView, type Sight } from './report.view.js';
import type { Report, ReportQuery } from './report.dto.js';
import { participantIds, type ReportRecord } from './report.record.js';

@Injectable()
export class ReportReader {
  constructor(
    private readonly references: ReferenceResolver,
    private readonly deeds: DeedReader,
  ) {}

  async list(scope: Scope, query: ReportQuery): Promise<Page<Report>> {
    const { sort = 'entry', victim, victor, status, beheading } = query;
    const idOf = async (named: string): Promise<string> =>
      (await this.references.find(scope, 'character', named)).id;
    const filters = [
      victim && sql`r.victim_id = ${await idOf(victim)}`,
      victor && hasVictor(scope, await idOf(victor)),
      status && hasStatus(scope, status),
      beheading &&
        sql`r.beheading_id = ${(await this.deeds.record(scope, beheading, 'beheading')).id}`,
    ] as const;
    const entry = ['r.entry', 'number'] as const;
    const page = await listPage<ReportRecord>(scope.db, query, {
      sort,
      by: sortFieldOf(sort) === 'date' ? [['r.date_from', 'number'], entry] : [entry],
      select: REPORT,
      from: sql`reports r`,
      where: and(visibleIn(scope), ...filters),
      total: !filters.some(Boolean) && (() => totalOf(scope)),
    });
    const sight = await this.sightOf(scope, page.nodes);
    return page.map((report) => reportView(report, sight));
  }

  /** A page of the reports behind each of these beheadings, which the viewer sees. */
  async behind(
    scope: Scope,
    beheadings: readonly string[],
    query: PageQuery,
  ): Promise<Map<string, Page<Report>>> {
    const [last = 0] = decodeCursor(query, 'entry', [z.int()]) ?? [];
    const reports = await this.records(scope, sql`r.beheading_id = ANY(${beheadings})`);
    const sight = await this.sightOf(scope, reports);
    const behind = new Map(beheadings.map((id): [string, ReportRecord[]] => [id, []]));
    for (const report of reports) behind.get(report.beheadingId ?? '')?.push(report);
    return new Map(
      [...behind].map(([id, own]) => {
        const rest = own.filter(({ entry }) => entry > last);
        const page = Page.of(query, rest, own.length, ({ entry }) => ['entry', entry]);
        return [id, page.map((report) => reportView(report, sight))];
      }),
    );
  }

  async find(scope: Scope, id: string): Promise<Report> {
    const report = await this.record(scope, id);
    return reportView(report, await this.sightOf(scope, [report]));
  }

  async findAll(scope: Scope, ids: readonly string[]): Promise<Report[]> {
    const reports = await this.records(scope, sql`r.id = ANY(${ids})`);
    const sight = await this.sightOf(scope, reports);
    return reports.map((report) => reportView(report, sight));
  }

  async record(scope: Scope, id: string): Promise<ReportRecord> {
    const [report] = isUuid(id) ? await this.records(scope, sql`r.id = ${id}`) : [];
    if (!report) throw Problem.notFound('report', id);
    return report;
  }

  records(scope: Scope, which: Sql): Promise<ReportRecord[]> {
    return scope.db.rows(sql`
      SELECT ${REPORT} FROM reports r WHERE ${and(visibleIn(scope), which)} ORDER BY r.entry`);
  }

  /** Looks up all that these reports name, and all that a request to change one does. */
  async sightOf(
    scope: Scope,
    reports: readonly ReportRecord[],
    input: ReportPatch = {},
  ): Promise<Sight> {
    const people = await this.references.lookUp(scope, 'character', [
      ...reports.flatMap((report) => [...participantIds(report), report.authorId]),
      ...referencesInBeheading(input),
      input.author,
    ]);
    const places = await this.references.lookUp(scope, 'place', [
      ...reports.map(({ placeId }) => placeId),
      input.place,
    ]);
    const deeds = await this.deedsAmong(scope, [
      ...reports.flatMap(({ after, beheadingId }) => [after, beheadingId]),
      input.after,
    ]);
    return { viewer: scope.viewer, people, places, deeds };
  }

  private async deedsAmong(
    { db, campaign, viewer }: Scope,
    ids: readonly (string | null | undefined)[],
  ): Promise<Set<string>> {
    const wanted = ids.filter(Boolean);
    if (wanted.length === 0) return new Set();
    const seen = await db.rows<{ id: string }>(sql`
      SELECT d.id FROM deeds d WHERE d.campaign_id = ${campaign.id} AND d.id = ANY(${wanted})
        AND d.kind <> 'birth' AND ${viewer.seesDeed('d')}`);
    return new Set(seen.map(({ id }) => id));
  }
}
