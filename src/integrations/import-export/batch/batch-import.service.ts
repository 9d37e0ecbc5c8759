import { Injectable } from '@nestjs/common';
import type { WriteScope } from '../../../core/auth/scope.js';
import { nextEntry } from '../../../core/event-store/write.js';
import type { BatchResult } from '../../../domain/timeline/bulk/batch.js';
import { RulesetRegistry } from '../../../core/timeline/ruleset-registry.js';
import { TimelineStore } from '../../../core/timeline/timeline-store.js';
import type { ItemProblem } from './item-change.js';
import { ImportDraft, type DraftOptions } from './import-draft.js';
import { holdingsOf, type EditableKinds } from './campaign-snapshot.repository.js';
import { toRecordEvents } from './record-events.js';
import { failWithFault, toTimelineBatch } from './timeline-batch.js';
import { warnOfDoubtfulNames } from './name-warnings.js';
import { warnOfTypos } from './warn-of-typos.js';

export interface ImportPlan {
  readonly editableKinds: EditableKinds;
  readonly missing: DraftOptions['missing'];
  /** Attempts every item, in order. It may be asked again, with a new draft. */
  fill(draft: ImportDraft): Promise<void> | void;
}

export interface Settled {
  readonly draft: ImportDraft;
  readonly sifted: BatchResult;
}

/** Writes many records and deeds at once, whatever kind of file they came from. */
@Injectable()
export class BatchImportService {
  constructor(
    private readonly timeline: TimelineStore,
    private readonly rulesets: RulesetRegistry,
  ) {}

  /**
   * Finds which items stand, and stores nothing. Later items may have built on one that the
   * timeline refuses, so the draft is then made again without it.
   */
  async settle(tx: WriteScope, plan: ImportPlan): Promise<Settled> {
    const snapshot = await holdingsOf(tx, plan.editableKinds);
    const refused = new Map<number, readonly ItemProblem[]>();
    let isFirst = true;
    for (;;) {
      const draft = new ImportDraft(tx, snapshot, { missing: plan.missing, refused }, isFirst);
      await plan.fill(draft);
      const sifted = await this.sift(tx, draft);
      const fallen = draft.changes.filter(({ needsNewDraft }) => needsNewDraft);
      if (sifted && fallen.length + draft.fallbacks.size === 0) {
        await warnOfTypos(draft, draft.characters);
        await warnOfTypos(draft, draft.places);
        warnOfDoubtfulNames(draft);
        return { draft, sifted };
      }
      for (const { item, problems: itemProblems } of fallen) refused.set(item, itemProblems);
      isFirst &&= !sifted;
    }
  }

  async store(tx: WriteScope, { draft, sifted }: Settled): Promise<void> {
    await tx.append(toRecordEvents(draft, sifted.edit, nextEntry(tx)));
    await this.timeline.store(tx, sifted);
  }

  /** Nothing, if the draft must be made again whatever the timeline says. */
  private async sift(tx: WriteScope, draft: ImportDraft): Promise<BatchResult | undefined> {
    const batch = await toTimelineBatch(draft, this.rulesets.rulesOf(tx.campaign));
    if (draft.changes.some(({ needsNewDraft }) => needsNewDraft)) return undefined;
    const sifted = await this.timeline.judgeBatch(tx, batch);
    for (const [index, change] of batch.candidates.entries()) {
      const fault = sifted.refused.get(index);
      if (fault) failWithFault(draft, change, fault);
    }
    return sifted;
  }
}
