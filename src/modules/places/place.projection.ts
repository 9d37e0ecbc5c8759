import { Injectable } from '@nestjs/common';
import { Projection } from '../../core/event-store/projections/projection.js';
import type { RowChanges } from '../../core/event-store/projections/row-changes.js';
import { fold } from '../../domain/rules/slugs.js';
import { PlaceEntity, type PlaceRecord } from './place.entity.js';

export type PlaceEvent =
  | { readonly type: 'place.created' | 'place.updated'; readonly data: PlaceRecord }
  | { readonly type: 'place.deleted'; readonly data: { readonly id: string } };

@Injectable()
export class PlaceProjection extends Projection<PlaceEvent> {
  readonly subject = 'place';
  readonly tables = [PlaceEntity];

  apply({ type, data }: PlaceEvent, rows: RowChanges): void {
    if (type === 'place.deleted') rows.remove(PlaceEntity, data.id);
    else rows.replace(PlaceEntity, data.id, { ...data, sortName: fold(data.name) });
  }
}
