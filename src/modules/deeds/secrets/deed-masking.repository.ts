import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import type { Scope } from '../../../core/auth/scope.js';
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
}
