import { Injectable } from '@nestjs/common';
import sql, { type Sql } from 'sql-template-tag';
import { charactersIn } from '../../../domain/timeline/deed.js';
import { NEVER } from '../../../domain/timeline/placing/position.js';
import { arrayOf } from '../../../platform/database/prepared.js';
import type { StoredEvent } from '../../event-store/event.js';
import { Projection } from '../../event-store/projections/projection.js';
import type { RowChanges } from '../../event-store/projections/row-changes.js';
import {
  DeedEntity,
  FormerPositionEntity,
  LifeEntity,
  PartEntity,
  DEED_TABLES,
} from '../entities/deed.entity.js';
import type { DeedEvent } from './deed.events.js';

@Injectable()
export class DeedProjection extends Projection<DeedEvent> {
  readonly subject = 'deed';
  readonly tables = DEED_TABLES;
  override readonly indexedTables = [PartEntity];

  apply({ type, data, sequence }: StoredEvent<DeedEvent>, rows: RowChanges): void {
    const { id, lives } = data;
    rows.derive(deriveLives, lives);

    if (type === 'deed.retracted') {
      // A birth has its character's id.
      if (data.deed.facts.kind === 'birth') rows.remove(LifeEntity, id);
      rows.remove(DeedEntity, id);
      rows.remove(PartEntity, id);
      return;
    }
    const { placement, formerPosition } = data;
    const { position } = placement;
    if (formerPosition !== null) {
      const former = { sequence, deedId: id, position: formerPosition };
      rows.insert(FormerPositionEntity, sequence, former);
    }
    if (type === 'deed.moved') {
      rows.patch(DeedEntity, id, placement);
      rows.patch(PartEntity, id, { position });
      return;
    }

    const { parts, ...judged } = data.judged;
    const put = type === 'deed.recorded' ? 'insert' : 'replace';
    rows[put](PartEntity, id, ...parts.map((part) => ({ deedId: id, position, ...part })));
    if (type === 'deed.rejudged') {
      rows.patch(DeedEntity, id, { ...placement, ...judged });
      return;
    }
    const { deed } = data;
    const [subjectId = null] = charactersIn(deed);
    const { kind } = deed.facts;
    rows[put](DeedEntity, id, { kind, subjectId, ...deed, ...placement, ...judged });
  }
}

/** Recomputes these characters' rows of `lives` from their parts. */
function deriveLives(campaignId: string, characters: readonly string[]): Sql {
  const landmark = (condition: Sql): Sql => sql`LATERAL (
    SELECT * FROM parts p
    WHERE p.campaign_id = ${campaignId} AND p.character_id = c.id AND p.landmark IS NOT NULL
      AND ${condition} LIMIT 1)`;
  return sql`
    INSERT INTO lives
    SELECT ${campaignId}, c.id, birth.position,
      coalesce(waking.position, ${NEVER}), coalesce(dying.position, ${NEVER}), coalesce(waking.game, birth.game),
      first_death.deed_id, dying.deed_id, dying.death->>'fate', (dying.death->>'killer')::uuid,
      dying.death->'heir'->>'account', (dying.death->'heir'->>'character')::uuid,
      coalesce(d.visibility, 'public'), coalesce(d.victor_visibility, 'public')
    FROM unnest(${arrayOf(characters, 'uuid')}) c (id)
    JOIN ${landmark(sql`p.landmark = 'birth'`)} birth ON TRUE
    LEFT JOIN ${landmark(sql`p.landmark = 'first-death'`)} first_death ON TRUE
    LEFT JOIN ${landmark(sql`p.landmark <> 'death' AND p.state->>'kind' = 'immortal' ORDER BY p.position`)} waking ON TRUE
    LEFT JOIN ${landmark(sql`p.death IS NOT NULL`)} dying ON TRUE
    LEFT JOIN LATERAL (
      SELECT * FROM deeds WHERE campaign_id = ${campaignId} AND id = dying.deed_id LIMIT 1) d ON TRUE
    ON CONFLICT (campaign_id, character_id) DO UPDATE SET
      (born, woke, ended, game, first_death_id, death_id, fate, killer_id, heir_account, heir_id, visibility, victor_visibility) =
      (excluded.born, excluded.woke, excluded.ended, excluded.game, excluded.first_death_id, excluded.death_id, excluded.fate,
       excluded.killer_id, excluded.heir_account, excluded.heir_id, excluded.visibility, excluded.victor_visibility)`;
}
