import { Injectable } from '@nestjs/common';
import type { Logged } from '../../event-store/event.js';
import { Projection } from '../../event-store/projecting/projection.js';
import type { RowChanges } from '../../event-store/projecting/row-changes.js';
import { charactersIn } from '../../../domain/timeline/deed.js';
import { DeedRow } from '../entities/deed.entity.js';
import { FormerPositionRow } from '../entities/former-position.entity.js';
import { deriveLives, LifeRow } from '../entities/life.entity.js';
import { PartRow } from '../entities/part.entity.js';
import type { DeedEvent } from './deed.events.js';

@Injectable()
export class DeedProjection extends Projection<DeedEvent> {
  readonly subject = 'deed';
  readonly tables = [DeedRow, PartRow, LifeRow, FormerPositionRow];
  override readonly searched = [PartRow];

  apply({ type, data, sequence }: Logged<DeedEvent>, rows: RowChanges): void {
    const { id, lives } = data;
    rows.derive(deriveLives, lives);

    if (type === 'deed.retracted') {
      // A birth has its character's id.
      if (data.deed.facts.kind === 'birth') rows.remove(LifeRow, id);
      rows.remove(DeedRow, id);
      rows.remove(PartRow, id);
      return;
    }
    const { placement, formerPosition } = data;
    const { position } = placement;
    if (formerPosition !== null) {
      rows.insert(FormerPositionRow, sequence, { sequence, deedId: id, position: formerPosition });
    }
    if (type === 'deed.moved') {
      rows.patch(DeedRow, id, placement);
      rows.patch(PartRow, id, { position });
      return;
    }

    const { parts, ...judged } = data.judged;
    const put = type === 'deed.recorded' ? 'insert' : 'replace';
    rows[put](PartRow, id, ...parts.map((part) => ({ deedId: id, position, ...part })));
    if (type === 'deed.rejudged') {
      rows.patch(DeedRow, id, { ...placement, ...judged });
      return;
    }
    const { deed } = data;
    const [subjectId = null] = charactersIn(deed);
    rows[put](DeedRow, id, { kind: deed.facts.kind, subjectId, ...deed, ...placement, ...judged });
  }
}
