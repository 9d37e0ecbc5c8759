import { Injectable } from '@nestjs/common';
import { differenceBy, uniqBy } from 'es-toolkit';
import { Problem } from '../../../core/api/problems/problem.js';
import type { Scope, WriteScope } from '../../../core/auth/scope.js';
import { EventStore } from '../../../core/event-store/event-store.js';
import { nextEntry, withCause } from '../../../core/event-store/write.js';
import { LinkTargetsRepository } from '../../../core/prose/link-targets.repository.js';
import { ProseReader } from '../../../core/prose/prose-reader.js';
import { toAnnotatedEvent } from '../../../core/timeline/events/to-timeline-events.js';
import { RulesetRegistry } from '../../../core/timeline/ruleset-registry.js';
import { TimelineStore } from '../../../core/timeline/timeline-store.js';
import { toMatchKey } from '../../../domain/annotations.js';
import type { BatchResult } from '../../../domain/timeline/bulk/batch.js';
import { settingsOf, type CampaignEvent } from '../../../modules/campaigns/campaign.events.js';
import { ContinuityChecker } from '../../../modules/continuity/continuity-checker.js';
import { LIMITS } from '../../../platform/limits.js';
import { fileProblem } from '../file-problems.js';
import type { ImportQuery } from '../import-export.dto.js';
import type { ImportReport } from '../import-report.dto.js';
import {
  CampaignSnapshotRepository,
  type CampaignSnapshot,
  type EditableKinds,
} from './campaign-snapshot.repository.js';
import { toFocuses } from './continuity-focuses.js';
import { withFinalSlugs } from './final-slugs.js';
import { ImportDraft } from './import-draft.js';
import { ImportProse } from './import-prose.js';
import type { ItemProblem } from './item-change.js';
import { addNameWarnings } from './name-warnings.js';
import { listNewNames, type NewNames } from './new-names.js';
import { toRecordEvents } from './record-events.js';
import { toTimelineBatch } from './timeline-batch.js';
import { listValueChanges, type ValueChanges } from './value-changes.js';
import type { MergeOptions } from './value-merger.js';

/** A report without the parts that are found alike for every format. */
export type PlanReport = Omit<ImportReport, keyof ValueChanges | keyof NewNames | 'warnings'>;

/** Turns the contents of one file into the items of an import, and their outcomes into a report. */
export interface ImportPlan {
  readonly editableKinds: EditableKinds;
  readonly missing: ImportQuery['missing'];
  /** The kind of a new character, if it is not the usual one. */
  readonly kind?: ImportQuery['kind'];
  /** The names of the fields that the file marks as secret. The campaign then keeps them so. */
  readonly secretFields?: readonly string[];
  /** Attempts every item, in order. May be called again with a new draft. */
  fill(draft: ImportDraft): Promise<void> | void;
  report(draft: ImportDraft): PlanReport;
  /** Stores what the accepted draft's records refer to and a draft cannot hold, such as images. */
  storeFiles?(tx: WriteScope, draft: ImportDraft): Promise<void>;
  /** The row that holds an item, if the file has rows. */
  rowOf?(item: number): number;
  describeRefusal(skipped: number): string;
}

/** Stores many records and deeds in one write, for any file format. */
@Injectable()
export class BatchImportService {
  constructor(
    private readonly eventStore: EventStore,
    private readonly snapshots: CampaignSnapshotRepository,
    private readonly timeline: TimelineStore,
    private readonly rulesets: RulesetRegistry,
    private readonly proseReader: ProseReader,
    private readonly linkTargets: LinkTargetsRepository,
    private readonly continuity: ContinuityChecker,
  ) {}

  import(scope: Scope, plan: ImportPlan, query: ImportQuery): Promise<ImportReport> {
    const { onError, blanks, overwrite } = query;
    return this.eventStore.write(withCause(scope, { type: 'import' }), async (write) => {
      const prose = new ImportProse(write, this.proseReader, this.linkTargets);
      const tx = { ...write, append: prose.append };
      const snapshot = await prose.show(await this.snapshots.load(tx, plan.editableKinds));
      const { draft, judged } = await this.buildDraft(tx, snapshot, plan, { blanks, overwrite });
      await addNameWarnings(draft);
      const report = plan.report(draft);
      const { skipped, problems } = report;
      if (skipped > 0 && onError !== 'skip') {
        throw new Problem('import-refused', plan.describeRefusal(skipped), { problems });
      }
      const records = await withFinalSlugs(draft, nextEntry(tx));
      const events = toRecordEvents(draft, records, judged.edit, nextEntry(tx));
      const { written, amended } = toFocuses(events, judged.edit);
      const findingsBefore = await this.continuity.findOfEach(tx, amended);
      await tx.append(events);
      await this.timeline.store(tx, judged);
      await tx.append(toSecretFieldEvents(tx, plan.secretFields ?? []));
      // These come last, since the event of a deed that is judged again has its former annotations.
      const annotated = draft.changes.flatMap(({ failed, annotated }) => (failed ? [] : annotated));
      await tx.append(annotated.map(({ deed }) => toAnnotatedEvent(deed)));
      await plan.storeFiles?.(tx, draft);
      return {
        ...report,
        ...listValueChanges(draft, (item) => plan.rowOf?.(item) ?? null),
        ...listNewNames(draft),
        warnings: await this.continuity.listWarnings(tx, written, findingsBefore),
      };
    });
  }

  /**
   * Finds which items are accepted. Later items may depend on an item that the timeline refuses,
   * so the draft is rebuilt without the refused items until the timeline accepts all of it.
   */
  private async buildDraft(
    tx: WriteScope,
    snapshot: CampaignSnapshot,
    plan: ImportPlan,
    merging: MergeOptions,
  ): Promise<{ draft: ImportDraft; judged: BatchResult }> {
    const refused = new Map<number, readonly ItemProblem[]>();
    let wasJudged = false;
    for (;;) {
      const options = { ...merging, missing: plan.missing, kind: plan.kind, refused, wasJudged };
      const draft = new ImportDraft(tx, snapshot, options);
      await plan.fill(draft);
      draft.members.settle();
      const judged = await this.judge(tx, draft);
      const failed = draft.lateFailures();
      if (judged && failed.length + draft.fallbacks.size === 0) return { draft, judged };
      for (const { item, problems } of failed) refused.set(item, problems);
      if (judged) wasJudged = true;
    }
  }

  /** Skips judging, and gives undefined, if the draft must be rebuilt in any case. */
  private async judge(tx: WriteScope, draft: ImportDraft): Promise<BatchResult | undefined> {
    const batch = await toTimelineBatch(draft, this.rulesets.rulesOf(tx.campaign));
    if (draft.lateFailures().length > 0) return undefined;
    const judged = await this.timeline.judgeBatch(tx, batch);
    for (const [index, change] of batch.candidates.entries()) {
      const rejection = judged.refused.get(index);
      if (rejection) draft.reject(change, rejection);
    }
    return judged;
  }
}

function toSecretFieldEvents({ campaign }: WriteScope, names: readonly string[]): CampaignEvent[] {
  const added = uniqBy(differenceBy(names, campaign.secretFields, toMatchKey), toMatchKey);
  if (added.length === 0) return [];
  const secretFields = [...campaign.secretFields, ...added];
  if (secretFields.length > LIMITS.listLength) {
    const detail = `That makes ${secretFields.length} secret fields, and ${LIMITS.listLength} is the most.`;
    throw fileProblem('too-large', detail);
  }
  return [{ type: 'campaign.updated', data: { ...settingsOf(campaign), secretFields } }];
}
