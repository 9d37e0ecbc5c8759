import { Injectable } from '@nestjs/common';
import type { StoredEvent } from '../../core/event-store/event.js';
import { Projection } from '../../core/event-store/projections/projection.js';
import type { RowChanges } from '../../core/event-store/projections/row-changes.js';
import { ImageEntity } from './image.entity.js';
import type { ImageEvent } from './portrait.schemas.js';

@Injectable()
export class ImageProjection extends Projection<ImageEvent> {
  readonly subject = 'image';
  readonly tables = [ImageEntity];

  apply({ sequence, data: { id } }: StoredEvent<ImageEvent>, rows: RowChanges): void {
    rows.insert(ImageEntity, id, { id, sequence });
  }
}
