import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import type { Scope } from '../../core/auth/scope.js';
import { arrayOf } from '../../platform/database/prepared.js';
import { rowByKey } from '../../platform/database/row-by-key.sql.js';
import { visibleIn } from '../deeds/deed.sql.js';

interface Victory {
  readonly victor: string;
  readonly id: string;
  readonly position: string;
}

@Injectable()
export class BeheadingsRepository {
  /** The beheadings in which the viewer knows these characters to be the victor, by date. */
  findVictories(scope: Scope, victors: readonly string[]): Promise<Victory[]> {
    return scope.db.prepared.rows(sql`
      SELECT p.character_id AS victor, d.id, d.position FROM parts p, ${rowByKey('deeds', 'p.deed_id')} d
      WHERE p.campaign_id = ${scope.campaign.id} AND p.character_id = ANY(${arrayOf(victors, 'uuid')})
        AND p.role = 'victor' AND d.kind = 'beheading' AND ${visibleIn(scope)} AND ${scope.viewer.seesPart('p', 'd')}
      ORDER BY d.position`);
  }
}
