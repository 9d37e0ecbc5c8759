import { Injectable } from '@nestjs/common';
import { patchAnnotations } from '../../core/annotations/patch-annotations.js';
import type { Scope } from '../../core/auth/scope.js';
import { EventStore } from '../../core/event-store/event-store.js';
import { NO_ANNOTATIONS } from '../../domain/annotations.js';
import { patched } from '../../domain/patch.js';
import { formatList } from '../../domain/text/format.js';
import type { Beheading, BeheadingPatch } from '../beheadings/beheading.dto.js';
import { amendRolls } from '../deeds/amend-rolls.js';
import { DeedDrafter } from '../deeds/deed-drafter.js';
import { DeedsService } from '../deeds/deeds.service.js';
import { assertOpen, toBeheadingFacts, toBeheadingInput } from './patch-report.js';
import { ReportReferences } from './report-references.js';
import { mayCarryNotes } from './report-secrecy.js';
import type { ConfirmedBeheading, Report } from './report.dto.js';
import type { ReportEvent, ReportRecord } from './report.record.js';
import { ReportsService } from './reports.service.js';

const COPIED_FIELDS = ['notes', 'tags', 'sources', 'fields'] as const;

/** Closes reports, as confirmed or as rejected. */
@Injectable()
export class ReportReviewService {
  constructor(
    private readonly reports: ReportsService,
    private readonly named: ReportReferences,
    private readonly eventStore: EventStore,
    private readonly drafter: DeedDrafter,
    private readonly deeds: DeedsService,
  ) {}

  confirm(scope: Scope, id: string, corrections: BeheadingPatch): Promise<ConfirmedBeheading> {
    return this.eventStore.write(scope, async (tx) => {
      const report = await this.reports.findRecord(tx, id);
      assertOpen(report);
      const isPublic = await this.named.findPublicPeople(tx, [report]);
      const carries = mayCarryNotes(report, corrections, isPublic);
      const notes = carries ? report.notes : null;
      // The report's external ids name the report, and so are not the deed's.
      const noted = { ...report, externalIds: {} };
      const annotations = patchAnnotations(tx, carries ? noted : NO_ANNOTATIONS, corrections);
      const rolls = amendRolls(report.rolls, corrections.rolls);
      const input = patched<BeheadingPatch>(
        { ...toBeheadingInput(report), notes },
        { ...corrections, rolls, ...annotations },
      );
      const draft = await this.drafter.draft(tx, toBeheadingFacts(report), input);
      const warnings = [...draft.warnings, ...(carries ? [] : warnOfUncopied(report, corrections))];
      const beheading = await this.deeds.store<Beheading>(
        tx,
        { ...draft, warnings },
        input.override,
      );
      const data = { ...report, beheadingId: beheading.id };
      await tx.append([{ type: 'report.confirmed', data } satisfies ReportEvent]);
      return { ...beheading, report: report.id };
    });
  }

  reject(scope: Scope, id: string): Promise<Report> {
    return this.eventStore.write(scope, async (tx) => {
      const report = await this.reports.findRecord(tx, id);
      assertOpen(report);
      const data = { ...report, rejected: true };
      await tx.append([{ type: 'report.rejected', data } satisfies ReportEvent]);
      return this.reports.find(tx, id);
    });
  }
}

/** Names what a report holds and its deed will lack, unless the request decided that itself. */
function warnOfUncopied(report: ReportRecord, corrections: BeheadingPatch): string[] {
  const uncopied = COPIED_FIELDS.filter(
    (field) => corrections[field] === undefined && Object.keys(report[field] ?? {}).length > 0,
  );
  if (uncopied.length === 0) return [];
  return [
    `The ${formatList(uncopied)} stay in the report, since more people may read the beheading.`,
  ];
}
