import { Injectable } from '@nestjs/common';
import { compact } from 'es-toolkit';
import { RecordProjection, type SetRows } from '../../core/records/record-projection.js';
import { hiddenWith } from '../../core/visibility/audiences/audience-rule.js';
import { ReportEntity } from './report.entity.js';
import { participantIds, REPORTS, type ReportRecord } from './report.record.js';

@Injectable()
export class ReportProjection extends RecordProjection<ReportRecord> {
  readonly subject = REPORTS.name;
  readonly tables = [ReportEntity];
  override readonly audiences = [
    hiddenWith(ReportEntity, { table: 'characters', column: 'victim_id' }),
  ];

  protected project(report: ReportRecord, setRows: SetRows): void {
    const named = compact([...participantIds(report), report.authorId, report.placeId]);
    setRows(ReportEntity, { ...report, dateFrom: report.date.start, named });
  }
}
