import { Injectable } from '@nestjs/common';
import { Projection } from '../../core/event-store/projections/projection.js';
import type { RowChanges, RowValues } from '../../core/event-store/projections/row-changes.js';
import { DeedEntity } from '../../core/timeline/entities/deed.entity.js';
import { DUEL_AUDIENCES } from '../../core/visibility/audiences/duel-audiences.js';
import { NOT_ENDED } from './duel-snapshot.js';
import { statusOf } from './duel-status.js';
import { DuelEntity, EngagementEntity, ExchangeEntity, type DuelRecord } from './duel.entity.js';
import type { DuelEvent } from './duel.events.js';
import { toIds } from './fighters.js';

@Injectable()
export class DuelProjection extends Projection<DuelEvent> {
  readonly subject = 'duel';
  readonly tables = [DuelEntity, ExchangeEntity, EngagementEntity];
  override readonly audiences = [{ entity: DuelEntity, ...DUEL_AUDIENCES }];

  apply({ type, data }: DuelEvent, rows: RowChanges): void {
    const { id: duelId } = data;
    if ('exchange' in data) rows.add(ExchangeEntity, duelId, { duelId, ...data.exchange });
    if ('fighters' in data) {
      const engaged = statusOf(data) === 'open' ? toIds(data.fighters) : [];
      rows.replace(
        EngagementEntity,
        duelId,
        ...engaged.map((characterId) => ({ duelId, characterId })),
      );
    }
    switch (type) {
      case 'duel.challenged':
      case 'duel.accepted':
      case 'duel.opened': {
        const duel = { ...data, fighterIds: toIds(data.fighters), ...NOT_ENDED };
        return rows[type === 'duel.accepted' ? 'replace' : 'insert'](
          DuelEntity,
          duelId,
          toRow(duel),
        );
      }
      case 'duel.exchanged':
      case 'duel.dice-changed':
        if (data.standing) rows.patch(DuelEntity, duelId, { standing: data.standing });
        return;
      case 'duel.joined': {
        const { fighters, standing } = data;
        return rows.patch(DuelEntity, duelId, { fighters, fighterIds: toIds(fighters), standing });
      }
      case 'duel.ended':
        rows.remove(EngagementEntity, duelId);
        rows.updateAudiences(DeedEntity, data.adjustmentIds);
        return rows.patch(DuelEntity, duelId, data);
      case 'duel.updated':
      case 'duel.annotated':
        return rows.patch(DuelEntity, duelId, data);
      case 'duel.restored': {
        rows.replace(ExchangeEntity, duelId, ...data.exchanges.map((one) => ({ duelId, ...one })));
        rows.updateAudiences(DeedEntity, data.adjustmentIds);
        return rows.replace(DuelEntity, duelId, toRow(data));
      }
      case 'duel.deleted':
        for (const table of this.tables) rows.remove(table, duelId);
    }
  }
}

function toRow(duel: DuelRecord): RowValues<DuelEntity> {
  const isChallenge = statusOf(duel) === 'challenged';
  const proposedPlaceId = isChallenge ? duel.standing.placeId : null;
  return { ...duel, dateFrom: duel.date.start, isChallenge, proposedPlaceId };
}
