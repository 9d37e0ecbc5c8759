import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import type { Reference } from '../../core/api/fields/reference.js';
import type { Scope } from '../../core/auth/scope.js';
import { kindOf } from '../../core/references/references.repository.js';
import { slugIn } from '../../core/slugs/record-slugs.sql.js';
import { VisibleOrderLoader } from '../../core/visibility/order/visible-order-loader.js';
import type { CharacterKind } from '../../domain/rules/character-state.js';
import type { Status } from '../characters/character.dto.js';
import { headCount } from '../characters/rankings/heads.sql.js';
import { RankingsRepository } from '../characters/rankings/rankings.repository.js';
import { CHARACTERS_WITH_LIVES } from '../characters/sql/character.sql.js';
import { characterStatus, currentKind } from '../characters/sql/life-status.sql.js';
import type { DeathRow } from '../deaths/death-row.js';
import { selectDeathOfLife } from '../deaths/death.sql.js';

export interface FateRow extends Reference {
  readonly sortName: string;
  readonly status: Status;
  readonly currentKind: CharacterKind;
  readonly heads: number;
  readonly died: DeathRow | null;
}

@Injectable()
export class CompareRepository {
  constructor(
    private readonly orders: VisibleOrderLoader,
    private readonly rankings: RankingsRepository,
  ) {}

  /** Every character whom the viewer sees, with the values that their own reply has. */
  async listFates(unordered: Scope): Promise<FateRow[]> {
    const scope = await this.orders.withOrderForAsOf(unordered);
    const { db, campaign, viewer } = scope;
    const rows = await db.rows<FateRow>(sql`
      SELECT c.id, ${slugIn(viewer, 'c', kindOf('character'))} AS slug, c.name, c.sort_name,
        ${characterStatus(scope)} AS status, ${currentKind(scope)} AS current_kind, ${headCount(scope)} AS heads,
        (SELECT to_json(died) FROM (${selectDeathOfLife(scope)}) died) AS died
      FROM ${CHARACTERS_WITH_LIVES} WHERE c.campaign_id = ${campaign.id} AND ${viewer.seesRow('c')}`);
    return this.rankings.addSeemingKills(scope, rows);
  }
}
