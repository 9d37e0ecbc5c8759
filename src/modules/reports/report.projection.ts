import { Injectable } from '@nestjs/common';
import { Projection } from '../../core/event-store/projections/projection.js';
import type { RowChanges } from '../../core/event-store/projections/row-changes.js';
import { castOf, ReportEntity, type ReportRecord } from './report.entity.js';

export type ReportChange = `report.${'filed' | 'updated' | 'confirmed' | 'rejected'}`;

export type ReportEvent =
  | { readonly type: ReportChange; readonly data: ReportRecord }
  | { readonly type: 'report.deleted'; readonly data: { readonly id: string } };

@Injectable()
export class ReportProjection extends Projection<ReportEvent> {
  readonly subject = 'report';
  readonly tables = [ReportEntity];

  apply({ type, data }: ReportEvent, rows: RowChanges): void {
    if (type === 'report.deleted') return rows.remove(ReportEntity, data.id);
    const named = [...castOf(data), data.authorId, data.placeId].filter((id) => id !== null);
    rows.replace(ReportEntity, data.id, { ...data, dateFrom: data.date.start, named });
  }
}
