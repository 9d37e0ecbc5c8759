import { Injectable } from '@nestjs/common';
import { Projection } from '../../core/event-store/projecting/projection.js';
import type { RowChanges } from '../../core/event-store/projecting/row-changes.js';
import type { DuelEvent } from './duel.events.js';
import { idsOf, NOT_ENDED } from './duel.js';
import { DuelRow } from './entities/duel.entity.js';
import { EngagementRow } from './entities/engagement.entity.js';
import { ExchangeRow } from './entities/exchange.entity.js';

@Injectable()
export class DuelProjection extends Projection<DuelEvent> {
  readonly subject = 'duel';
  readonly tables = [DuelRow, ExchangeRow, EngagementRow];

  apply({ type, data }: DuelEvent, rows: RowChanges): void {
    const { id: duelId } = data;
    if ('exchange' in data) rows.add(ExchangeRow, duelId, { duelId, ...data.exchange });
    if ('fighters' in data) {
      const engaged = idsOf(data.fighters).map((characterId) => ({ duelId, characterId }));
      rows.replace(EngagementRow, duelId, ...engaged);
    }
    switch (type) {
      case 'duel.opened': {
        const derived = { dateFrom: data.date.start, fighterIds: idsOf(data.fighters) };
        return rows.insert(DuelRow, duelId, { ...data, ...derived, ...NOT_ENDED });
      }
      case 'duel.exchanged':
        if (data.standing) rows.patch(DuelRow, duelId, { standing: data.standing });
        return;
      case 'duel.joined': {
        const { fighters, standing } = data;
        return rows.patch(DuelRow, duelId, { fighters, fighterIds: idsOf(fighters), standing });
      }
      case 'duel.ended':
        rows.remove(EngagementRow, duelId);
        return rows.patch(DuelRow, duelId, data);
      case 'duel.updated':
        return rows.patch(DuelRow, duelId, data);
      case 'duel.deleted':
        for (const table of this.tables) rows.remove(table, duelId);
    }
  }
}
