import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import type { CampaignEntity } from '../event-store/entities/campaign.entity.js';
import { nextEntry, type CampaignTransaction } from '../event-store/write.js';
import type { Db } from '../../platform/database/db.js';
import { changesBetween } from '../../domain/rules/sheets/changes.js';
import { ThreeRules } from '../../domain/rules/three-rules.js';
import type { Change } from '../../domain/rules/verdict.js';
import type { TimelineBatch, BatchResult } from '../../domain/timeline/bulk/batch.js';
import { judgeBatch } from '../../domain/timeline/bulk/judge-batch.js';
import type { PlacedDeed } from '../../domain/timeline/deed.js';
import { Enforcer } from './enforcer.js';
import { toTimelineEvents } from './events/to-timeline-events.js';
import { Games } from './games.js';
import { ReadAheadSource } from '../../domain/timeline/memory/read-ahead-source.js';
import { evaluateEdit } from '../../domain/timeline/evaluate-edit.js';
import type { EditResult, TimelineEdit } from '../../domain/timeline/timeline-edit.js';
import { RulesetRegistry } from './ruleset-registry.js';
import { TimelineRepository } from './timeline.repository.js';
import { TimelineConflict } from '../../domain/timeline/timeline-conflict.js';

/** A deed that already stood, and now has another verdict. */
export interface Rejudged {
  readonly deed: PlacedDeed;
  /** How it leaves its people's sheets now, against how it left them before. */
  readonly changes: readonly Change[];
  readonly warnings: readonly string[];
  /** The ruleset's version, if the earlier verdict was given under another. */
  readonly rulesetVersion: { readonly before: number; readonly after: number } | null;
}

@Injectable()
export class TimelineStore {
  constructor(private readonly rulesets: RulesetRegistry) {}

  of({ db, campaign }: { db: Db; campaign: CampaignEntity }): TimelineRepository {
    return new TimelineRepository(db, campaign.id);
  }

  gamesOf({ db, campaign }: { db: Db; campaign: CampaignEntity }): Games {
    return new Games(db, campaign.id, this.rulesets.rulesOf(campaign).ruleset);
  }

  /** Places, judges and stores a revision, with all that it reaches. */
  async apply(
    tx: CampaignTransaction,
    revision: TimelineEdit,
    override: boolean,
  ): Promise<Rejudged[]> {
    const stored = this.of(tx);
    const rules = this.rulesets.rulesOf(tx.campaign);
    const enforcer = new Enforcer(tx, stored, override);

    const revised = await evaluateEdit(new ReadAheadSource(stored), rules, revision).catch(
      (error: unknown) => {
        // C3: a claim that does not hold is refused as such, whatever stands in its way.
        const claims = revision.written.some(({ deed }) => deed.facts.kind === 'prize');
        throw claims && error instanceof TimelineConflict
          ? ThreeRules.falseClaim(error.message)
          : error;
      },
    );
    await enforcer.before(revision, revised);
    await tx.append(toTimelineEvents(rules.ruleset, revision, revised));
    await enforcer.after(revision, revised);
    await new Games(tx.db, tx.campaign.id, rules.ruleset).assertNoneOverfull(revision, revised);
    return rejudgedIn(revision, revised);
  }

  /**
   * Says which rows of an import are refused and why, and judges the rest, storing nothing. If all
   * fit together, all stand. Otherwise it is as if they were written one by one, in order.
   */
  judgeBatch(tx: CampaignTransaction, batch: TimelineBatch): Promise<BatchResult> {
    const setting = {
      source: new ReadAheadSource(this.of(tx)),
      roster: this.gamesOf(tx),
      rules: this.rulesets.rulesOf(tx.campaign),
      strict: ThreeRules.refuses(tx.campaign.enforcement, false),
      firstEntry: nextEntry(tx),
    };
    return judgeBatch(setting, batch);
  }

  /** Stores what stood. Records may be appended since `sift`, such as the new characters, but no deed. */
  store(tx: CampaignTransaction, { edit: revision, result: revised }: BatchResult): Promise<void> {
    return tx.append(
      toTimelineEvents(this.rulesets.rulesOf(tx.campaign).ruleset, revision, revised),
    );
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
    return {
      deed,
      changes,
      warnings: now.verdict.warnings,
      rulesetVersion: before === after ? null : { before, after },
    };
  });
}
