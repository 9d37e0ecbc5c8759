import { Injectable } from '@nestjs/common';
import { BEGINNING, END } from '../../domain/dates/point.js';
import { Projection } from '../../core/event-store/projections/projection.js';
import type { RowChanges } from '../../core/event-store/projections/row-changes.js';
import { fold } from '../../domain/rules/slugs.js';
import { AssignmentEntity } from './assignments/assignment.entity.js';
import { ChronicleEntity, type ChronicleRecord } from './chronicle.entity.js';

export type ChronicleEvent =
  | { readonly type: 'chronicle.created' | 'chronicle.updated'; readonly data: ChronicleRecord }
  | { readonly type: 'chronicle.deleted'; readonly data: { readonly id: string } };

@Injectable()
export class ChronicleProjection extends Projection<ChronicleEvent> {
  readonly subject = 'chronicle';
  readonly tables = [ChronicleEntity, AssignmentEntity];

  apply({ type, data }: ChronicleEvent, rows: RowChanges): void {
    if (type === 'chronicle.deleted') {
      for (const table of this.tables) rows.remove(table, data.id);
      return;
    }
    const { id, entry, title, subjectId, watchers } = data;
    const put = type === 'chronicle.created' ? 'insert' : 'replace';
    rows[put](ChronicleEntity, id, { ...data, sortName: fold(title) });
    const assignments = watchers.map(({ character, from, to, visibility }, ordinal) => ({
      chronicleId: id,
      ordinal,
      entry,
      subjectId,
      watcherId: character,
      since: from,
      until: to,
      starts: from?.start ?? BEGINNING,
      ends: to?.end ?? END,
      visibility,
    }));
    rows[put](AssignmentEntity, id, ...assignments);
  }
}
