import { isDeepStrictEqual } from 'node:util';
import sql from 'sql-template-tag';
import type { CampaignTransaction } from '../event-store/write.js';
import { ThreeRules, type Survivors } from '../../domain/rules/three-rules.js';
import type { PlacedDeed } from '../../domain/timeline/deed.js';
import { mention } from '../../domain/timeline/mention.js';
import type { EditResult, TimelineEdit } from '../../domain/timeline/timeline-edit.js';
import type { TimelineRepository } from './timeline.repository.js';
import { outlives } from './timeline.sql.js';
import { TimelineConflict } from '../../domain/timeline/timeline-conflict.js';

const MAX_NAMED = 10;

/** Gives the three Rules what they need to know about one write. */
export class Enforcer {
  private readonly strict: boolean;
  /** Who disputed each Prize before the write. */
  private readonly disputes = new Map<string, readonly string[]>();

  constructor(
    private readonly tx: CampaignTransaction,
    private readonly timeline: TimelineRepository,
    override: boolean,
  ) {
    this.strict = ThreeRules.refuses(tx.campaign.enforcement, override);
  }

  /** Call it before the write is stored. */
  async before(revision: TimelineEdit, revised: EditResult): Promise<void> {
    for (const { deed, original } of revision.written) {
      if (deed.facts.kind === 'gathering' && !original) await this.assertNoGathering();
    }
    if (!this.strict) return;
    assertNoNewBreach(revision, revised);
    for (const prize of await this.timeline.ofKind('prize')) {
      this.disputes.set(prize.id, await this.survivorsOf(prize));
    }
  }

  /** Call it once the write is stored, and before it is committed. */
  async after({ written }: TimelineEdit, { graph }: EditResult): Promise<void> {
    const claims = written.filter(({ deed, original }) => {
      const unmoved = original?.position === graph.get(deed.id).position;
      return (
        deed.facts.kind === 'prize' && !(unmoved && isDeepStrictEqual(original.facts, deed.facts))
      );
    });
    if (claims.length === 0 && this.disputes.size === 0) return;

    const prizes = await this.timeline.ofKind('prize');
    for (const prize of prizes) {
      const survivors = await this.survivorsOf(prize);
      if (claims.some(({ deed }) => deed.id === prize.id)) {
        ThreeRules.assertClaimHolds({
          gathered: (await this.timeline.ofKind('gathering')).length > 0,
          won: prizes.some(({ id, games }) => id !== prize.id && games[0] === prize.games[0]),
          survivors: named(survivors),
        });
      } else if (this.strict) {
        const known = new Set(this.disputes.get(prize.id));
        ThreeRules.assertNoDispute(named(survivors.filter((id) => !known.has(id))));
      }
    }
  }

  private async assertNoGathering(): Promise<void> {
    const declared = await this.timeline.ofKind('gathering');
    if (declared.length === 0) return;
    throw new TimelineConflict(
      'The Gathering has been declared already. Amend it instead.',
      declared,
    );
  }

  private async survivorsOf(prize: PlacedDeed): Promise<string[]> {
    const rows = await this.tx.db.rows<{ characterId: string }>(sql`
      SELECT character_id FROM lives l
      WHERE l.campaign_id = ${this.tx.campaign.id} AND ${outlives(prize)} ORDER BY l.born`);
    return rows.map(({ characterId }) => characterId);
  }
}

export function assertNoNewBreach(
  { written }: TimelineEdit,
  { outcomes, stored }: EditResult,
): void {
  for (const { deed } of written) {
    const known = stored.get(deed.id)?.verdict.breaches ?? [];
    const breaches = outcomes.get(deed.id)?.verdict.breaches ?? [];
    ThreeRules.assertNoBreach(
      breaches.filter(({ rule }) => !known.some((old) => old.rule === rule)),
    );
  }
}

export function named(characters: readonly string[]): Survivors {
  return { total: characters.length, names: characters.slice(0, MAX_NAMED).map(mention) };
}
