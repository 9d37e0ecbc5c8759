import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import type { CharacterState } from '../../../domain/rules/character-state.js';
import type { BeheadingFacts } from '../../../domain/rules/facts.js';
import type { PlacedDeed } from '../../../domain/timeline/deed.js';
import { rowByKey } from '../../../platform/database/row-by-key.sql.js';
import type { Scope } from '../../auth/scope.js';
import { PLACED_DEED, stateBefore } from '../../timeline/timeline.sql.js';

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
  /** The visible kills whose heir is concealed, and at which a visible partner or bystander stood. */
  findWitnessed({ db, campaign, viewer }: Scope): Promise<WitnessedBeheading[]> {
    const parts = sql`parts p, ${rowByKey('characters', 'p.character_id')} c
      WHERE p.campaign_id = d.campaign_id AND p.deed_id = d.id`;
    return db.prepared.rows(sql`
      SELECT ${PLACED_DEED}, (
        SELECT json_agg(json_build_object('id', c.id, 'state', ${stateBefore(campaign.id, sql`c.id`, sql`d.position`)},
          'isHidden', ${viewer.isHidden('c')}, 'isDisguised', ${viewer.isDisguised('c')}))
        FROM ${parts}) AS people
      FROM characters heir, LATERAL (
        SELECT * FROM lives WHERE campaign_id = heir.campaign_id AND heir_id = heir.id OFFSET 0) l,
        ${rowByKey('deeds', 'l.death_id')} d
      WHERE heir.campaign_id = ${campaign.id} AND ${viewer.isConcealed('heir')}
        AND d.kind = 'beheading' AND d.subject_id = l.character_id
        AND ${viewer.seesKill('l')} AND ${viewer.seesNature('l', 'character_id')}
        AND EXISTS (
          SELECT FROM ${parts} AND p.role IN ('partner', 'bystander') AND NOT ${viewer.isConcealed('c')} OFFSET 0)`);
  }
}
