import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import type { Scope } from '../../../core/auth/scope.js';
import type { TransferEntity } from '../../../core/timeline/entities/transfer.entity.js';
import { stateBefore } from '../../../core/timeline/timeline.sql.js';
import type { CharacterState } from '../../../domain/rules/character-state.js';
import type { CharacterPosition } from '../../../domain/timeline/timeline-source.js';

@Injectable()
export class DeedMaskingRepository {
  /** Each character's state just before the position, in the order given. */
  async findStates(
    { db, campaign }: Scope,
    positions: readonly CharacterPosition[],
  ): Promise<(CharacterState | null)[]> {
    if (positions.length === 0) return [];
    const rows = await db.rows<{ state: CharacterState | null }>(sql`
      SELECT ${stateBefore(campaign.id, sql`m.id`, sql`m.position`)} AS state
      FROM unnest(${positions.map(({ character }) => character)}::uuid[],
        ${positions.map(({ position }) => position)}::text[]) WITH ORDINALITY m (id, position, mark)
      ORDER BY m.mark`);
    return rows.map(({ state }) => state);
  }

  /** Every transfer that these deeds ever made, in order of entry, without the reversals. */
  async findTransfers(
    { db, campaign }: Scope,
    deedIds: readonly string[],
  ): Promise<TransferEntity[]> {
    if (deedIds.length === 0) return [];
    return db.rows(sql`
      SELECT t.* FROM unnest(${deedIds}::uuid[]) wanted, LATERAL (
        SELECT * FROM transfers
        WHERE campaign_id = ${campaign.id} AND deed_id = wanted AND reverses IS NULL OFFSET 0) t
      ORDER BY t.sequence, t.line`);
  }
}
