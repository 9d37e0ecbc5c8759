import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { Scope, WriteScope } from '../../core/auth/scope.js';
import { DeedsService } from '../deeds/deeds.service.js';
import type { BeheadingPatch } from '../beheadings/beheading.dto.js';
import { DeedDrafter } from '../deeds/deed-drafter.js';
import { EventStore } from '../../core/event-store/event-store.js';
import { nextEntry } from '../../core/event-store/write.js';
import { assertUnchanged } from '../../core/api/http/etag.js';
import { patched } from '../../domain/patch.js';
import { Problem } from '../../core/api/problems/problem.js';
import { sameJson } from '../../domain/rules/sheets/copy.js';
import { factsOf, reportFrom } from './patch-report.js';
import type { ReportInput, ReportPatch } from './report-input.dto.js';
import { ReportReader } from './report-reader.js';
import { asKnown, reportView, statusOf, type Sight } from './report.view.js';
import type { ConfirmedBeheading, Report } from './report.dto.js';
import { type ReportEvent, newReport, REPORTS, type ReportRecord } from './report.record.js';
import { withSecrets } from './mask-report.js';

@Injectable()
export class ReportsService {
  constructor(
    private readonly eventStore: EventStore,
    private readonly reader: ReportReader,
    private readonly drafter: DeedDrafter,
    private readonly deeds: DeedsService,
  ) {}

  file(scope: Scope, input: ReportInput): Promise<Report> {
    return this.eventStore.write(scope, async (tx) => {
      const sight = await this.reader.sightOf(tx, [], input);
      const report = reportFrom(newReport(nextEntry(tx)), input, sight);
      await store(tx, 'report.filed', report);
      return reportView(report, sight);
    });
  }

  update(scope: Scope, id: string, patch: ReportPatch): Promise<Report> {
    return this.eventStore.write(scope, async (tx) => {
      const { whole, known, sight } = await this.current(tx, id, patch);
      const onlyWhoSees = Object.keys(patch).every((field) => SECRECY.includes(field));
      if (!(tx.viewer.may('changeClosedReports') && onlyWhoSees)) assertOpen(known);
      const changed = reportFrom(known, patch, sight);
      const restored = withSecrets(whole, changed, sight);
      // A refusal would give the secret away, so the Storyteller is left a copy that holds it.
      if (!restored)
        await store(tx, 'report.filed', {
          ...aside(whole),
          id: randomUUID(),
          entry: nextEntry(tx),
        });
      await store(tx, 'report.updated', restored ?? changed);
      return reportView(changed, sight);
    });
  }

  delete(scope: Scope, id: string): Promise<void> {
    return this.eventStore.write(scope, async (tx) => {
      const { whole, known } = await this.current(tx, id);
      if (!tx.viewer.may('changeClosedReports')) assertOpen(known);
      if (!sameJson(whole, known)) return store(tx, 'report.updated', aside(whole));
      await tx.append([{ type: 'report.deleted', data: { id: whole.id } } satisfies ReportEvent]);
    });
  }

  confirm(scope: Scope, id: string, corrections: BeheadingPatch): Promise<ConfirmedBeheading> {
    return this.eventStore.write(scope, async (tx) => {
      const report = assertOpen(await this.reader.record(tx, id));
      const input = patched(deedInputOf(report), corrections);
      const draft = await this.drafter.draft(tx, factsOf(report), input);
      const beheading = await this.deeds.store<'beheading'>(tx, draft, input.override);
      await store(tx, 'report.confirmed', { ...report, beheadingId: beheading.id });
      return { ...beheading, report: report.id };
    });
  }

  reject(scope: Scope, id: string): Promise<Report> {
    return this.eventStore.write(scope, async (tx) => {
      const report = assertOpen(await this.reader.record(tx, id));
      await store(tx, 'report.rejected', { ...report, rejected: true });
      return this.reader.find(tx, id);
    });
  }

  private async current(
    tx: WriteScope,
    id: string,
    patch?: ReportPatch,
  ): Promise<{ whole: ReportRecord; known: ReportRecord; sight: Sight }> {
    const whole = await this.reader.record(tx, id);
    const sight = await this.reader.sightOf(tx, [whole], patch);
    await assertUnchanged(tx, () => reportView(whole, sight));
    return { whole, known: asKnown(whole, sight), sight };
  }
}

/** The fields that a Storyteller can still change once a report is closed. */
const SECRECY = ['visibility', 'victorVisibility'];

function store(
  tx: WriteScope,
  type: (typeof REPORTS.saveEvents)[number],
  data: ReportRecord,
): Promise<void> {
  return tx.append([{ type, data } satisfies ReportEvent]);
}

function assertOpen(report: ReportRecord): ReportRecord {
  const status = statusOf(report);
  if (status === 'open') return report;
  throw new Problem('report-closed', `This report has been ${status}.`);
}

/** Gone for the Watchers, and kept for the Storyteller. */
function aside(report: ReportRecord): ReportRecord {
  return { ...report, visibility: 'storyteller' };
}

/** What the report says of its deed, beyond the facts. */
function deedInputOf(report: ReportRecord): BeheadingPatch {
  const { date, placeId: place, after, notes, rolls, override, victorVisibility } = report;
  return {
    ...{ date, place, after, notes, rolls, override, victorVisibility },
    seed: report.seed ?? undefined,
    holyGround: report.holyGround ?? undefined,
    // That only Watchers read their own reports does not make the death a secret.
    visibility: report.visibility === 'storyteller' ? 'storyteller' : 'public',
  };
}
