import { Injectable } from '@nestjs/common';
import { toDateView } from '../../core/api/fields/date.js';
import { Problem, type Conflict } from '../../core/api/problems/problem.js';
import type { WriteScope } from '../../core/auth/scope.js';
import {
  RecordDependent,
  type CharacterMerge,
  type PlaceMerge,
  type RecordDeletion,
} from '../../core/records/record-dependents.js';
import { PUBLIC, restrictDeed, type Secrecy } from '../../domain/visibility.js';
import { LIMITS } from '../../platform/limits.js';
import { ReportReferences } from './report-references.js';
import type { ReportEvent, ReportRecord } from './report.record.js';
import { ReportsRepository } from './reports.repository.js';

/** Refuses to delete a record that a report names, and updates reports when records merge. */
@Injectable()
export class ReportDependent extends RecordDependent {
  constructor(
    private readonly reports: ReportsRepository,
    private readonly named: ReportReferences,
  ) {
    super();
  }

  async beforeDelete(tx: WriteScope, { id, name }: RecordDeletion): Promise<void> {
    const reports = await this.reports.findNaming(tx, id);
    if (reports.length === 0) return;
    const count = reports.length === 1 ? 'A report names' : `${reports.length} reports name`;
    throw new Problem('in-use', `${count} ${name}. Change or delete what is listed first.`, {
      conflicts: await this.toConflicts(tx, reports),
    });
  }

  async beforeMerge(tx: WriteScope, merge: CharacterMerge): Promise<void> {
    const reports = await this.reports.findNaming(tx, merge.from);
    if (reports.length === 0) return;
    const merged = reports.map((report) => mergeInReport(report, merge));
    const impossible = merged.filter(({ victimId, victorId }) => victimId === victorId);
    if (impossible.length > 0) {
      const detail = 'A report has one of them behead the other. Change or delete it first.';
      throw new Problem('merge-conflict', detail, {
        conflicts: await this.toConflicts(tx, impossible),
      });
    }
    await tx.append(merged.map((data): ReportEvent => ({ type: 'report.updated', data })));
  }

  override async beforePlaceMerge(tx: WriteScope, { from, into }: PlaceMerge): Promise<void> {
    const reports = await this.reports.findNaming(tx, from);
    const moved = reports.map((report) => ({ ...report, placeId: into }));
    await tx.append(moved.map((data): ReportEvent => ({ type: 'report.updated', data })));
  }

  private async toConflicts(tx: WriteScope, reports: readonly ReportRecord[]): Promise<Conflict[]> {
    const shown = reports.slice(0, LIMITS.listLength);
    const { people } = await this.named.loadContext(tx, shown);
    return shown.map(({ id, date, victimId }) => ({
      id,
      kind: 'report',
      date: toDateView(date),
      summary: `a report of the beheading of ${people.required(victimId, '/victim').name} (${date.label})`,
    }));
  }
}

/** A character who would have two roles keeps the first of victim, victor, partner and bystander. */
function mergeInReport(
  report: ReportRecord,
  { from, into, secrecy }: CharacterMerge,
): ReportRecord {
  const redirect = (id: string): string => (id === from ? into : id);
  const victimId = redirect(report.victimId);
  const victorId = report.victorId && redirect(report.victorId);
  const taken = new Set([victimId, victorId]);
  const takesRole = (id: string): boolean =>
    !taken.has(redirect(id)) && Boolean(taken.add(redirect(id)));
  const partners = report.partners.filter(takesRole);
  const bystanders = report.bystanders.filter(({ character }) => takesRole(character));
  // An author or a bystander has no visibility of their own, so the whole report must be hidden.
  const shownIds = [report.victimId, report.authorId, ...bystanders.map((one) => one.character)];
  const limitOf = (ids: (string | null)[]): Secrecy => (ids.includes(from) ? secrecy : PUBLIC);
  return {
    ...report,
    victimId,
    victorId,
    partners: partners.map(redirect),
    bystanders: bystanders.map((one) => ({ ...one, character: redirect(one.character) })),
    authorId: report.authorId && redirect(report.authorId),
    ...restrictDeed(report, limitOf(shownIds), limitOf([report.victorId, ...partners])),
  };
}
