import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { partition } from 'es-toolkit';
import { changesBetween } from '../../domain/rules/sheets/changes.js';
import { ThreeRules } from '../../domain/rules/three-rules.js';
import type { Change } from '../../domain/rules/verdict.js';
import type { TimelineBatch, BatchResult } from '../../domain/timeline/bulk/batch.js';
import { judgeBatch } from '../../domain/timeline/bulk/judge-batch.js';
import type { PlacedDeed } from '../../domain/timeline/deed.js';
import { enforceRules } from '../../domain/timeline/enforce-rules.js';
import { evaluateEdit } from '../../domain/timeline/evaluate-edit.js';
import {
  changesNothing,
  isRejection,
  TimelineConflict,
  type EditResult,
  type TimelineEdit,
} from '../../domain/timeline/timeline-edit.js';
import { nextEntry, type CampaignTransaction } from '../event-store/write.js';
import {
  toRelocationEvent,
  toAnnotatedEvent,
  toTimelineEvents,
} from './events/to-timeline-events.js';
import { RulesetRegistry } from './ruleset-registry.js';
import { TimelineSourceRepository } from './timeline-source.repository.js';
import { TimelineRepository, type CampaignContext } from './timeline.repository.js';

/** A stored deed to which an edit gave another verdict. */
export interface Rejudged {
  readonly deed: PlacedDeed;
  /** The sheets after the deed under its new verdict, compared with the old one. */
  readonly changes: readonly Change[];
  readonly warnings: readonly string[];
  /** The ruleset's version, if the earlier verdict was given under another. */
  readonly rulesetVersion: { readonly before: number; readonly after: number } | null;
}

/** Places, judges and checks edits to the timeline, and appends their events to the log. */
@Injectable()
export class TimelineStore {
  constructor(
    private readonly rulesets: RulesetRegistry,
    private readonly timeline: TimelineRepository,
    private readonly sources: TimelineSourceRepository,
  ) {}

  /** Stores an edit, with the new placement and verdict of every deed that it affects. */
  async apply(tx: CampaignTransaction, edit: TimelineEdit, override: boolean): Promise<Rejudged[]> {
    const { retracted } = edit;
    const [annotated, written] = partition(edit.written, (write) => write.onlyAnnotates === true);
    const changed = annotated.filter((write) => !changesNothing(write));
    if (changed.length > 0) await tx.append(changed.map(({ deed }) => toAnnotatedEvent(deed)));
    if (written.length + retracted.length === 0) return [];
    return this.judgeAndStore(tx, { ...edit, written }, override);
  }

  /** Why no order of deeds would fit the edit, if none would. Stores nothing. */
  async findConflict(
    tx: CampaignTransaction,
    edit: TimelineEdit,
  ): Promise<TimelineConflict | undefined> {
    try {
      await evaluateEdit(this.sources.sourceFor(tx), this.rulesets.rulesOf(tx.campaign), edit);
      return undefined;
    } catch (error) {
      // Any other refusal is left for `apply` to report.
      if (!isRejection(error)) throw error;
      return error instanceof TimelineConflict ? error : undefined;
    }
  }

  /**
   * Finds which rows of an import are refused and why, and judges the rest, storing nothing. If the
   * rows all fit together, all are accepted. Otherwise it is as if they were written one by one.
   */
  judgeBatch(tx: CampaignTransaction, batch: TimelineBatch): Promise<BatchResult> {
    const context = {
      source: this.sources.sourceFor(tx),
      roster: {
        countMembers: (game: number): Promise<number> => this.timeline.countMembers(tx, game),
        findMembers: (game: number): Promise<string[]> => this.timeline.findMembers(tx, game),
      },
      rules: this.rulesets.rulesOf(tx.campaign),
      strict: ThreeRules.refuses(tx.campaign.enforcement, false),
      firstEntry: nextEntry(tx),
    };
    return judgeBatch(context, batch);
  }

  /** Stores the accepted rows. Records may have been appended since `judgeBatch`, but no deed. */
  store(tx: CampaignTransaction, { edit, result }: BatchResult): Promise<void> {
    return tx.append(toTimelineEvents(this.rulesets.rulesOf(tx.campaign).ruleset, edit, result));
  }

  /** Moves all the deeds at one place to another, and judges none of them again. */
  async relocate(tx: CampaignTransaction, from: string, to: string): Promise<void> {
    const { ruleset } = this.rulesets.rulesOf(tx.campaign);
    const ids = (await this.timeline.findByPlace(tx, from)).map(({ id }) => id);
    const { deeds } = await this.sources.sourceFor(tx).history([], ids);
    await tx.append(deeds.map((deed) => toRelocationEvent(ruleset, deed, to)));
  }

  /** The Game that a new immortal joins. */
  async newestGameWithRoom(tx: CampaignContext): Promise<number> {
    const capacity = this.rulesets.rulesOf(tx.campaign).ruleset.games?.capacity;
    if (capacity === undefined) return 1;
    const next = await this.timeline.nextUnusedGame(tx);
    if (next > 1 && (await this.timeline.countMembers(tx, next - 1)) < capacity) return next - 1;
    // Counting every Game is slow, and so is done only when the newest one is full.
    return (await this.timeline.findNewestGameWithRoom(tx, capacity)) || next;
  }

  private async judgeAndStore(
    tx: CampaignTransaction,
    edit: TimelineEdit,
    override: boolean,
  ): Promise<Rejudged[]> {
    const rules = this.rulesets.rulesOf(tx.campaign);
    const result = await evaluateEdit(this.sources.sourceFor(tx), rules, edit).catch(
      (error: unknown) => {
        // C3: a claim to the Prize that does not fit the timeline is refused as a false claim.
        const claims = edit.written.some(({ deed }) => deed.facts.kind === 'prize');
        throw claims && error instanceof TimelineConflict
          ? ThreeRules.falseClaim(error.message)
          : error;
      },
    );
    const applyEdit = (): Promise<void> => tx.append(toTimelineEvents(rules.ruleset, edit, result));
    // A timeline that returns to an earlier state was accepted as it is, perhaps by an override.
    if (edit.restores?.outcomes) return applyEdit().then(() => rejudgedIn(edit, result));
    const strict = ThreeRules.refuses(tx.campaign.enforcement, override);
    // Some checks read the timeline as the edit leaves it, so `enforceRules` appends the events.
    await enforceRules({ ...rules, strict, override }, edit, result, {
      applyEdit,
      findByKind: (kind) => this.timeline.findByKind(tx, kind),
      findSurvivors: (prize) => this.timeline.findSurvivors(tx, prize),
      countMembers: (game) => this.timeline.countMembers(tx, game),
    });
    return rejudgedIn(edit, result);
  }
}

function rejudgedIn(
  { written }: TimelineEdit,
  { graph, outcomes, stored }: EditResult,
): Rejudged[] {
  const own = new Set(written.map(({ deed }) => deed.id));
  return [...outcomes].flatMap(([id, now]) => {
    const deed = graph.get(id);
    const was = stored.get(id);
    if (!was || own.has(id) || deed.facts.kind === 'birth') return [];
    if (isDeepStrictEqual(now.verdict, was.verdict)) return [];
    const changes = Object.entries(now.states).flatMap(([character, { sheet }]) =>
      changesBetween(character, was.states[character]?.sheet ?? {}, sheet ?? {}),
    );
    const [before, after] = [was.rulesetVersion, now.rulesetVersion];
    const rulesetVersion = before === after ? null : { before, after };
    return { deed, changes, warnings: now.verdict.warnings, rulesetVersion };
  });
}
