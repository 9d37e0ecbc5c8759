import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { groupBy } from 'es-toolkit';
import { z } from 'zod';
import { toAnnotationsView } from '../../core/annotations/annotations.view.js';
import { assertUnchanged } from '../../core/api/http/etag.js';
import type { PutReply } from '../../core/api/http/put-reply.js';
import { CursorCodec } from '../../core/api/paging/cursor-codec.js';
import { Page, type PageQuery } from '../../core/api/paging/page.js';
import type { Pages } from '../../core/api/paging/pages.js';
import type { Scope, WriteScope } from '../../core/auth/scope.js';
import { EventStore } from '../../core/event-store/event-store.js';
import { nextEntry } from '../../core/event-store/write.js';
import { hasPassages } from '../../core/prose/prose-kind.js';
import type { Unpresented } from '../../core/prose/prose-link.dto.js';
import { assertMayDelete, assertMayPublish } from '../../core/records/authorship.js';
import { dateSpans } from '../../core/records/period.js';
import { RecordService } from '../../core/records/record.service.js';
import { toTimestamps, type Timestamped } from '../../core/records/timestamps.dto.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import type { Point } from '../../domain/dates/point.js';
import { sameJson, sameOnceStored } from '../../domain/json/clone-json.js';
import { atLevel } from '../../domain/visibility.js';
import { BEHEADING } from '../beheadings/beheading.kind.js';
import { DeedsService } from '../deeds/deeds.service.js';
import { resolveAfter } from '../deeds/resolve-after.js';
import { findKeptSecrets, type DeedVersion } from '../deeds/secrets/keep-secrets.js';
import { assertOpen, patchReport, toBeheadingFacts } from './patch-report.js';
import { ReportReferences } from './report-references.js';
import { findOpeningField } from './report-secrecy.js';
import type { Report, ReportInput, ReportPatch, ReportQuery } from './report.dto.js';
import { newReport, REPORTS, type ReportEvent, type ReportRecord } from './report.record.js';
import {
  maskReport,
  restoreHiddenFields,
  toReportView,
  type ReportContext,
} from './report.view.js';
import { ReportsRepository } from './reports.repository.js';

type SaveEvent = (typeof REPORTS.saveEvents)[number];

/** The fields that a Storyteller can still change once a report is closed. */
const VISIBILITY_FIELDS = ['visibility', 'knownTo', 'victorVisibility'];

@Injectable()
export class ReportsService extends RecordService<ReportRecord, Report> {
  constructor(
    private readonly reports: ReportsRepository,
    private readonly eventStore: EventStore,
    private readonly references: ReferenceResolver,
    private readonly named: ReportReferences,
    private readonly deeds: DeedsService,
  ) {
    super(reports);
  }

  async list(scope: Scope, query: ReportQuery): Promise<Page<Report>> {
    const victim = await this.references.findId(scope, 'character', query.victim);
    const victor = await this.references.findId(scope, 'character', query.victor);
    const place = await this.references.findId(scope, 'place', query.place);
    const beheading =
      query.beheading && (await this.deeds.findStored(scope, query.beheading, 'beheading')).id;
    const page = await this.reports.list(scope, { ...query, victim, victor, place, beheading });
    return this.toPage(scope, page);
  }

  /** Lists the reports that each beheading was confirmed from. The viewer must see the beheadings. */
  async listByBeheadings(
    scope: Scope,
    ids: readonly string[],
    query: PageQuery,
  ): Promise<Pages<Report>> {
    const cursors = new CursorCodec(scope, 'entry', [z.int()]);
    const [last = 0] = cursors.decode(query) ?? [];
    const reports = await this.reports.findByBeheadings(scope, ids);
    const byBeheading = groupBy(reports, ({ beheadingId }) => beheadingId ?? '');
    const pages = ids.map((id) => {
      const own = byBeheading[id] ?? [];
      const rest = own.filter(({ entry }) => entry > last);
      return [
        id,
        Page.of(query, rest, own.length, ({ entry }) => cursors.encode([entry])),
      ] as const;
    });
    return this.toPages(scope, new Map(pages));
  }

  file(scope: Scope, sent: ReportInput): Promise<Report> {
    return this.eventStore.write(scope, async (tx) => {
      const input = await resolveAfter(tx, sent);
      const context = await this.named.loadContext(tx, [], input);
      const report = patchReport(
        newReport(nextEntry(tx)),
        await this.acceptProse(tx, input),
        context,
      );
      await save(tx, 'report.filed', report);
      return this.find(tx, report.id);
    });
  }

  put(scope: Scope, name: string, input: ReportInput): Promise<PutReply<Report>> {
    return this.upsert(scope, name, input, {
      create: (tx, named) => this.file(tx, named),
      update: (tx, id, patch) => this.update(tx, id, patch),
    });
  }

  update(scope: Scope, id: string, sent: ReportPatch): Promise<Report> {
    return this.eventStore.write(scope, async (tx) => {
      const patch = await resolveAfter(tx, sent);
      const { stored, masked, context } = await this.findToChange(tx, id, patch);
      const asked = patchReport(masked, await this.acceptProse(tx, patch, masked), context);
      if (sameOnceStored(masked, asked)) return this.find(tx, stored.id);
      const onlyVisibility = Object.keys(patch).every((field) => VISIBILITY_FIELDS.includes(field));
      if (!(tx.viewer.may('changeClosedReports') && onlyVisibility)) assertOpen(masked);

      const isPublic = await this.named.findPublicPeople(tx, [masked, asked]);
      const openedAt = findOpeningField(masked, asked, isPublic);
      if (openedAt) await assertMayPublish(tx, 'report', stored, openedAt);
      const versions = [withFacts(masked), withFacts(asked)] as const;
      const changed = { ...asked, ...(await findKeptSecrets(tx, BEHEADING, versions, patch)) };
      const restored = restoreHiddenFields(stored, changed, context);
      if (!restored) {
        // A refusal would reveal the secret, so the Storyteller gets a copy that still holds it.
        const copy = { ...hideFromWatchers(stored), id: randomUUID(), entry: nextEntry(tx) };
        await save(tx, 'report.filed', copy);
      }
      await save(tx, 'report.updated', restored ?? changed);
      const [reply] = await this.proseReader.present(tx, REPORTS, [toReportView(changed, context)]);
      const saved = await this.reports.find(tx, stored.id);
      return { ...(reply as Report), ...toTimestamps((saved ?? {}) as Timestamped) };
    });
  }

  /** A report that holds values hidden from the writer is kept for the Storyteller instead. */
  delete(scope: Scope, id: string): Promise<void> {
    return this.eventStore.write(scope, async (tx) => {
      const { stored, masked } = await this.findToChange(tx, id);
      await assertMayDelete(tx, 'report', stored);
      if (!tx.viewer.may('changeClosedReports')) assertOpen(masked);
      const seen = { ...masked, ...toAnnotationsView(tx, masked) };
      const hidesPassages = hasPassages(REPORTS, stored) && !tx.viewer.reads('passages');
      if (hidesPassages || !sameJson(stored, seen))
        return save(tx, 'report.updated', hideFromWatchers(stored));
      await tx.append([{ type: 'report.deleted', data: { id: stored.id } } satisfies ReportEvent]);
    });
  }

  protected async toViews(
    scope: Scope,
    reports: readonly ReportRecord[],
  ): Promise<Unpresented<Report>[]> {
    const context = await this.named.loadContext(scope, reports);
    return reports.map((report) => toReportView(report, context));
  }

  protected override isUncertain({ date }: ReportRecord, asOf: Point): boolean {
    return dateSpans(date, asOf);
  }

  /** Finds a report to change, and checks the request's `If-Match` against it. */
  private async findToChange(
    tx: WriteScope,
    id: string,
    patch?: ReportPatch,
  ): Promise<{ stored: ReportRecord; masked: ReportRecord; context: ReportContext }> {
    const stored = await this.findRecord(tx, id);
    const context = await this.named.loadContext(tx, [stored], patch);
    await assertUnchanged(tx, () => this.find(tx, stored.id));
    return { stored, masked: maskReport(stored, context), context };
  }
}

function save(tx: WriteScope, type: SaveEvent, data: ReportRecord): Promise<void> {
  return tx.append([{ type, data } satisfies ReportEvent]);
}

function withFacts(report: ReportRecord): DeedVersion {
  return { ...report, facts: toBeheadingFacts(report) };
}

function hideFromWatchers(report: ReportRecord): ReportRecord {
  return { ...report, ...atLevel('storyteller') };
}
