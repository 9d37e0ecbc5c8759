import { Injectable } from '@nestjs/common';
import { Projection } from '../../core/event-store/projections/projection.js';
import type { RowChanges } from '../../core/event-store/projections/row-changes.js';
import { DeedEntity } from '../../core/timeline/entities/deed.entity.js';
import { DUEL_AUDIENCES } from '../../core/visibility/audiences/duel-audiences.js';
import { NOT_ENDED } from './duel-snapshot.js';
import { DuelEntity, EngagementEntity, ExchangeEntity } from './duel.entity.js';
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
      const engaged = toIds(data.fighters).map((characterId) => ({ duelId, characterId }));
      rows.replace(EngagementEntity, duelId, ...engaged);
    }
    switch (type) {
      case 'duel.opened': {
        const derived = { dateFrom: data.date.start, fighterIds: toIds(data.fighters) };
        return rows.insert(DuelEntity, duelId, { ...data, ...derived, ...NOT_ENDED });
      }
      case 'duel.exchanged':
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
        if (data.outcome) rows.remove(EngagementEntity, duelId);
        rows.replace(ExchangeEntity, duelId, ...data.exchanges.map((one) => ({ duelId, ...one })));
        rows.updateAudiences(DeedEntity, data.adjustmentIds);
        return rows.replace(DuelEntity, duelId, { ...data, dateFrom: data.date.start });
      }
      case 'duel.deleted':
        for (const table of this.tables) rows.remove(table, duelId);
    }
  }
}
