import { Injectable } from '@nestjs/common';
import type { WriteScope } from '../../../core/auth/scope.js';
import { nextEntry } from '../../../core/event-store/write.js';
import type { BatchResult } from '../../../domain/timeline/bulk/batch.js';
import { RulesetRegistry } from '../../../core/timeline/ruleset-registry.js';
import { TimelineStore } from '../../../core/timeline/timeline-store.js';
import type { Remark } from './item-change.js';
import { Draft, type Terms } from './import-draft.js';
import { holdingsOf, type Reach } from './campaign-snapshot.repository.js';
import { recordEvents } from './record-events.js';
import { failFor, timelineBatch } from './timeline-batch.js';
import { warnOfNonNames } from './name-warnings.js';
import { warnOfTypos } from './warn-of-typos.js';

export interface Plan {
  readonly reach: Reach;
  readonly missing: Terms['missing'];
  /** Attempts every item, in order. It may be asked again, with a new draft. */
  fill(draft: Draft): Promise<void> | void;
}

export interface Settled {
  readonly draft: Draft;
  readonly sifted: BatchResult;
}

/** Writes many records and deeds at once, whatever kind of file they came from. */
@Injectable()
export class BatchWriter {
  constructor(
    private readonly timeline: TimelineStore,
    private readonly rulesets: RulesetRegistry,
  ) {}

  /**
   * Finds which items stand, and stores nothing. Later items may have built on one that the
   * timeline refuses, so the draft is then made again without it.
   */
  async settle(tx: WriteScope, plan: Plan): Promise<Settled> {
    const holdings = await holdingsOf(tx, plan.reach);
    const refused = new Map<number, readonly Remark[]>();
    let isFirst = true;
    for (;;) {
      const draft = new Draft(tx, holdings, { missing: plan.missing, refused }, isFirst);
      await plan.fill(draft);
      const sifted = await this.sift(tx, draft);
      const fallen = draft.changes.filter(({ lingers }) => lingers);
      if (sifted && fallen.length + draft.standbys.size === 0) {
        await warnOfTypos(draft, draft.characters);
        await warnOfTypos(draft, draft.places);
        warnOfNonNames(draft);
        return { draft, sifted };
      }
      for (const { item, remarks } of fallen) refused.set(item, remarks);
      isFirst &&= !sifted;
    }
  }

  async store(tx: WriteScope, { draft, sifted }: Settled): Promise<void> {
    await tx.append(recordEvents(draft, sifted.edit, nextEntry(tx)));
    await this.timeline.store(tx, sifted);
  }

  /** Nothing, if the draft must be made again whatever the timeline says. */
  private async sift(tx: WriteScope, draft: Draft): Promise<BatchResult | undefined> {
    const batch = await timelineBatch(draft, this.rulesets.rulesOf(tx.campaign));
    if (draft.changes.some(({ lingers }) => lingers)) return undefined;
    const sifted = await this.timeline.judgeBatch(tx, batch);
    for (const [index, change] of batch.candidates.entries()) {
      const fault = sifted.refused.get(index);
      if (fault) failFor(draft, change, fault);
    }
    return sifted;
  }
}
