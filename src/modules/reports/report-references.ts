import { Injectable } from '@nestjs/common';
import { compact } from 'es-toolkit';
import type { Scope } from '../../core/auth/scope.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import { knownToIn } from '../../core/visibility/known-to.js';
import { seenAs } from '../../core/visibility/published-as.js';
import { referencesInBeheading } from '../beheadings/beheading-facts.js';
import type { IsPublic } from './report-secrecy.js';
import type { ReportPatch } from './report.dto.js';
import { participantIds, type ReportRecord } from './report.record.js';
import type { ReportContext } from './report.view.js';
import { ReportsRepository } from './reports.repository.js';

/** Looks up the people, places and deeds that reports name. */
@Injectable()
export class ReportReferences {
  constructor(
    private readonly reports: ReportsRepository,
    private readonly references: ReferenceResolver,
  ) {}

  /** Looks up every record that the reports, or a request to change a report, name. */
  async loadContext(
    scope: Scope,
    reports: readonly ReportRecord[],
    input: ReportPatch = {},
  ): Promise<ReportContext> {
    const people = await this.references.lookUp(scope, 'character', [
      ...reports.flatMap((report) => [...participantIds(report), report.authorId]),
      ...referencesInBeheading(input),
      ...knownToIn([...reports, input]),
      input.author,
    ]);
    const placeIds = [...reports.map(({ placeId }) => placeId), input.place];
    const places = await this.references.lookUp(scope, 'place', placeIds);
    const deedIds = reports.flatMap(({ after, beheadingId }) => [after, beheadingId]);
    const deeds = await this.reports.findVisibleDeedIds(scope, compact([...deedIds, input.after]));
    return { campaign: scope.campaign, viewer: scope.viewer, people, places, deeds };
  }

  /** Tells which of the reports' victims and victors guests know of. */
  async findPublicPeople(scope: Scope, reports: readonly ReportRecord[]): Promise<IsPublic> {
    const ids = reports.flatMap(({ victimId, victorId }) => [victimId, victorId]);
    const known = await this.references.lookUp(seenAs(scope, 'public'), 'character', ids);
    return (id) => known.get(id) !== null;
  }
}
