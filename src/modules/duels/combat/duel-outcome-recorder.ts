import { createHash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import type { WriteScope } from '../../../core/auth/scope.js';
import { Viewer } from '../../../core/visibility/viewer.js';
import { DeedDrafter } from '../../deeds/deed-drafter.js';
import { DeedWriter } from '../../deeds/deed-writer.js';
import { BLANK_BEHEADING } from '../../beheadings/beheading-facts.js';
import { blankAdjustment } from '../../adjustments/adjustment.kind.js';
import { Problem } from '../../../core/api/problems/problem.js';
import { mostSecret, type Visibility } from '../../../domain/visibility.js';
import type { Facts } from '../../../domain/rules/facts.js';
import type { JsonObject } from '../../../domain/rules/sheets/merge-patch.js';
import { TimelineStore } from '../../../core/timeline/timeline-store.js';
import { idsOf, type Landing, type Standing } from '../duel.js';
import { driftOf, type Drift } from '../fighters.js';
import { isEmpty, netEffect } from './diff-sheets.js';
import type { OngoingFight } from './duel-aggregate.js';
import { askTheStoryteller } from './permissions.js';
import { AdjustmentInput } from '../../adjustments/adjustment.dto.js';
import { BeheadingPatch } from '../../beheadings/beheading.dto.js';

type Landed = Omit<Landing, 'outcome'>;

/** Puts an ended duel's net effect on the timeline: the adjustments, and then the beheading. */
@Injectable()
export class Lander {
  constructor(
    private readonly timeline: TimelineStore,
    private readonly drafter: DeedDrafter,
    private readonly writer: DeedWriter,
  ) {}

  /** The deeds are the Storyteller's whoever struck last, and may name what a player cannot see. */
  async land(tx: WriteScope, fight: OngoingFight, choices?: JsonObject): Promise<Landed> {
    const viewer = new Viewer('storyteller', tx.campaign.openSheets);
    const drift = await driftOf(tx, { ...fight.duel, fighters: fight.fighters });
    try {
      const adjustmentIds = await this.adjust({ ...tx, viewer }, fight, drift);
      const beheadingId = await this.behead({ ...tx, viewer }, fight, choices);
      return { adjustmentIds, beheadingId, warnings: drift.warnings };
    } catch (error) {
      throw error instanceof Problem && !tx.viewer.reads('affectedDeeds')
        ? askTheStoryteller()
        : error;
    }
  }

  private async adjust(tx: WriteScope, fight: OngoingFight, { lost }: Drift): Promise<string[]> {
    const visibility = mostSecret(fight.duel.visibility, ...(await secrecyOf(tx, fight)));
    const ids: string[] = [];
    for (const fighter of fight.fighters) {
      const { sheet, add } = netEffect(fighter.sheet, fight.sheetAfter(fighter));
      if (lost.includes(fighter.id) || (isEmpty(sheet) && isEmpty(add))) continue;
      const facts = { ...blankAdjustment(fighter.id), fought: true } as const;
      ids.push(await this.record(tx, fight, facts, { reason: 'A duel', sheet, add, visibility }));
    }
    return ids;
  }

  private async behead(
    tx: WriteScope,
    fight: OngoingFight,
    choices?: JsonObject,
  ): Promise<string | null> {
    const { bout, holyGround, override } = fight.standing();
    if (bout.ending?.outcome !== 'beheaded') return null;
    const { victim, victor, destroyed } = bout.ending;
    const winning = fight.fighters.find(({ id }) => id === victor)?.side;
    const partners = idsOf(
      fight.fighters.filter(({ id, side }) => side === winning && id !== victor),
    );
    const { seed, visibility } = fight.duel;
    return this.record(tx, fight, BLANK_BEHEADING, {
      ...(!destroyed && { victor, partners }),
      ...{ victim, holyGround, visibility, override, choices },
      rolls: fight.given.beheading,
      // Open sheets show a beheading's seed, and the duel's stays the Storyteller's.
      seed: createHash('sha256').update(seed).digest('base64url').slice(0, 16),
    });
  }

  private async record(
    tx: WriteScope,
    fight: OngoingFight,
    facts: Facts,
    input: BeheadingPatch & Partial<AdjustmentInput>,
  ): Promise<string> {
    const { date } = fight.duel;
    const standing = fight.standing();
    const draft = await this.drafter.draft(tx, facts, { ...input, date, place: standing.placeId });
    // The fighters came with all that their date holds, so this follows all of it.
    const reached = await this.timeline.of(tx).reachedIn(date);
    const deed = { ...draft.deed, notBefore: reached > date.start ? reached : null };
    await this.writer.apply(
      tx,
      { written: [{ ...draft, deed }], retracted: [] },
      isLetThrough(standing),
    );
    return deed.id;
  }
}

/** A breach was let through when it happened, even if the campaign has turned strict since. */
function isLetThrough({ override, breaches }: Standing): boolean {
  return override || breaches.length > 0;
}

/** One fighter's wounds would tell of a duel with another who is hidden, or passes as a mortal. */
async function secrecyOf(
  { db, campaign }: WriteScope,
  { fighters }: OngoingFight,
): Promise<Visibility[]> {
  const rows = await db.rows<{ visibility: Visibility; publicKind: string | null }>(sql`
    SELECT visibility, public_kind FROM characters
    WHERE campaign_id = ${campaign.id} AND id = ANY(${idsOf(fighters)})`);
  return rows.map(({ visibility, publicKind }) =>
    mostSecret(visibility, publicKind ? 'watchers' : 'public'),
  );
}
