import { createHash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { isEmptyObject } from 'es-toolkit';
import { Problem } from '../../../core/api/problems/problem.js';
import type { WriteScope } from '../../../core/auth/scope.js';
import { TimelineStore } from '../../../core/timeline/timeline-store.js';
import { TimelineRepository } from '../../../core/timeline/timeline.repository.js';
import { asRole } from '../../../core/visibility/published-as.js';
import type { Facts } from '../../../domain/rules/facts.js';
import { diffSheets } from '../../../domain/rules/sheets/diff-sheets.js';
import type { DeedWrite } from '../../../domain/timeline/timeline-edit.js';
import type { AdjustmentInput } from '../../adjustments/adjustment.dto.js';
import { blankAdjustment } from '../../adjustments/adjustment.kind.js';
import { BLANK_BEHEADING } from '../../beheadings/beheading-facts.js';
import type { BeheadingPatch } from '../../beheadings/beheading.dto.js';
import { DeedDrafter } from '../../deeds/deed-drafter.js';
import { DeedWriter } from '../../deeds/deed-writer.js';
import { redactedConflict } from '../../deeds/redacted-conflict.js';
import { DuelLoader, type TimelineMismatch } from '../duel-loader.js';
import type { OutcomeDeeds } from '../duel.events.js';
import { toIds } from '../fighters.js';
import type { DuelAggregate } from './duel-aggregate.js';

/** A deed to record, as `DeedDrafter` takes it. */
interface DeedRequest {
  readonly facts: Facts;
  readonly input: BeheadingPatch & Partial<AdjustmentInput>;
}

/** Records an ended duel as deeds: an adjustment for each changed sheet, then the beheading. */
@Injectable()
export class DuelOutcomeRecorder {
  constructor(
    private readonly loader: DuelLoader,
    private readonly timeline: TimelineRepository,
    private readonly store: TimelineStore,
    private readonly drafter: DeedDrafter,
    private readonly writer: DeedWriter,
  ) {}

  /** Why the timeline forbids the death in which the duel has ended, if it does. Stores nothing. */
  async findConflict(tx: WriteScope, fight: DuelAggregate): Promise<string | undefined> {
    const beheading = toBeheading(fight);
    if (!beheading) return undefined;
    const requests = [...toAdjustments(fight, await this.loadMismatch(tx, fight)), beheading];
    const written: DeedWrite[] = [];
    for (const request of requests) {
      const { deed, ...draft } = await this.draft(tx, fight, request);
      written.push({ ...draft, deed: { ...deed, entry: deed.entry + written.length } });
    }
    return (await this.store.findConflict(tx, { written, retracted: [] }))?.message;
  }

  async record(tx: WriteScope, fight: DuelAggregate): Promise<OutcomeDeeds> {
    const mismatch = await this.loadMismatch(tx, fight);
    const beheading = toBeheading(fight);
    try {
      const adjustmentIds: string[] = [];
      for (const request of toAdjustments(fight, mismatch))
        adjustmentIds.push(await this.recordDeed(tx, fight, request));
      const beheadingId = beheading && (await this.recordDeed(tx, fight, beheading));
      return { adjustmentIds, beheadingId, warnings: mismatch.warnings };
    } catch (error) {
      throw error instanceof Problem && !tx.viewer.reads('affectedDeeds')
        ? redactedConflict()
        : error;
    }
  }

  private loadMismatch(tx: WriteScope, fight: DuelAggregate): Promise<TimelineMismatch> {
    return this.loader.loadMismatch(tx, { ...fight.duel, fighters: fight.fighters });
  }

  private async recordDeed(
    tx: WriteScope,
    fight: DuelAggregate,
    request: DeedRequest,
  ): Promise<string> {
    const { override, breaches } = fight.state;
    const write = await this.draft(tx, fight, request);
    // A breach that was allowed during the duel stays allowed, even if the campaign is strict now.
    const allowsBreach = override || breaches.length > 0;
    await this.writer.apply(asStoryteller(tx), { written: [write], retracted: [] }, allowsBreach);
    return write.deed.id;
  }

  private async draft(
    tx: WriteScope,
    fight: DuelAggregate,
    { facts, input }: DeedRequest,
  ): Promise<DeedWrite> {
    const { date, visibility, knownTo } = fight.duel;
    const stated = { ...input, date, visibility, place: fight.state.placeId };
    const draft = await this.drafter.draft(asStoryteller(tx), facts, stated);
    // Sheets were taken at the end of the date, so the outcome must sort after that date's deeds.
    const reached = await this.timeline.lastPointIn(tx, date);
    const notBefore = reached > date.start ? reached : null;
    return { ...draft, deed: { ...draft.deed, knownTo, notBefore } };
  }
}

/** Whoever moved last, the deeds are the Storyteller's, since they may name hidden characters. */
function asStoryteller(tx: WriteScope): WriteScope {
  return asRole(tx, 'storyteller');
}

/** Only immortals keep their wounds, since no rule says how time heals a mortal's. */
function toAdjustments(fight: DuelAggregate, { unfitIds }: TimelineMismatch): DeedRequest[] {
  return fight.fighters
    .filter(({ id, mortal }) => !mortal && !unfitIds.includes(id))
    .flatMap((fighter) => {
      const { sheet, add } = diffSheets(fighter.sheet, fight.sheetAfter(fighter));
      if (isEmptyObject(sheet) && isEmptyObject(add)) return [];
      const facts = { ...blankAdjustment(fighter.id), fought: true } as const;
      return { facts, input: { reason: 'A duel', sheet, add } };
    });
}

function toBeheading(fight: DuelAggregate): DeedRequest | null {
  const { bout, holyGround, override } = fight.state;
  if (bout.ending?.outcome !== 'beheaded') return null;
  const { victim, victor, destroyed } = bout.ending;
  const partners = toIds(fight.fight.alliesOf(victor));
  const input = {
    ...(destroyed ? { bodyDestroyed: true } : { victor, partners }),
    ...{ victim, holyGround, override, choices: fight.input.choices },
    rolls: fight.rolls.beheading,
    // Open sheets show a beheading's seed, so it must not reveal the duel's secret seed.
    seed: createHash('sha256').update(fight.duel.seed).digest('base64url').slice(0, 16),
  };
  return { facts: BLANK_BEHEADING, input };
}
