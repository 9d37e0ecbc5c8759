import { Injectable } from '@nestjs/common';
import sql, { type Sql } from 'sql-template-tag';
import type { CharacterState } from '../../../domain/rules/character-state.js';
import type { BeheadingFacts } from '../../../domain/rules/facts.js';
import type { PlacedDeed } from '../../../domain/timeline/deed.js';
import { rowByKey } from '../../../platform/database/row-by-key.sql.js';
import type { Scope } from '../../auth/scope.js';
import { PLACED_DEED, stateBefore } from '../../timeline/timeline.sql.js';
import { VisibleOrder } from '../order/visible-order.js';
import { seemingKills } from '../seeming-death.sql.js';

export interface WitnessedBeheading extends PlacedDeed<BeheadingFacts> {
  /** The deed's people, each with their state just before it. */
  readonly people: readonly {
    readonly id: string;
    readonly state: CharacterState;
    readonly isHidden: boolean;
    readonly isDisguised: boolean;
  }[];
}

@Injectable()
export class SubstituteHeirRepository {
  /** The visible kills with a concealed heir or victor, and a visible partner or bystander. */
  findWitnessed(scope: Scope): Promise<WitnessedBeheading[]> {
    const { db, campaign, viewer } = scope;
    const livesWhere = (column: Sql): Sql => sql`
      SELECT l.* FROM concealed, LATERAL (
        SELECT * FROM lives WHERE campaign_id = ${campaign.id} AND ${column} = concealed.id OFFSET 0) l`;
    const parts = sql`parts p, ${rowByKey('characters', 'p.character_id')} c
      WHERE p.campaign_id = d.campaign_id AND p.deed_id = d.id`;
    const everyDate = { ...scope, asOf: null, order: VisibleOrder.STORED };
    return db.prepared.rows(sql`
      WITH concealed AS (
        SELECT id FROM characters c WHERE campaign_id = ${campaign.id} AND ${viewer.isConcealed('c')}),
      kills AS (
        SELECT campaign_id, character_id, death_id
        FROM (${livesWhere(sql`heir_id`)} UNION ${livesWhere(sql`killer_id`)}) l WHERE ${viewer.seesKill('l')}
        UNION
        SELECT campaign_id, character_id, death_id
        FROM concealed, LATERAL ${seemingKills(everyDate, 'victor', sql`concealed.id`)} seeming)
      SELECT ${PLACED_DEED}, (
        SELECT json_agg(json_build_object('id', c.id, 'state', ${stateBefore(campaign.id, sql`c.id`, sql`d.position`)},
          'isHidden', ${viewer.isHidden('c')}, 'isDisguised', ${viewer.isConcealed('c')}))
        FROM ${parts}) AS people
      FROM kills l, ${rowByKey('deeds', 'l.death_id')} d
      WHERE d.kind = 'beheading' AND d.subject_id = l.character_id AND ${viewer.seesNature('l', 'character_id')}
        AND EXISTS (
          SELECT FROM ${parts} AND p.role IN ('partner', 'bystander') AND NOT ${viewer.isConcealed('c')} OFFSET 0)`);
  }
}
