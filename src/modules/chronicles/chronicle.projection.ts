import { Injectable } from '@nestjs/common';
import { RecordProjection, type SetRows } from '../../core/records/record-projection.js';
import { RecordSlugEntity, toSlugRows } from '../../core/slugs/record-slug.entity.js';
import { hiddenWith } from '../../core/visibility/audiences/audience-rule.js';
import { BEGINNING, END } from '../../domain/dates/point.js';
import { toSortName } from '../../domain/text/names.js';
import { AssignmentEntity, ChronicleEntity } from './chronicle.entity.js';
import { CHRONICLES, type ChronicleRecord } from './chronicle.record.js';

@Injectable()
export class ChronicleProjection extends RecordProjection<ChronicleRecord> {
  readonly subject = CHRONICLES.name;
  readonly tables = [ChronicleEntity, AssignmentEntity, RecordSlugEntity];
  override readonly audiences = [
    hiddenWith(ChronicleEntity, { table: 'characters', column: 'subject_id' }),
    hiddenWith(
      AssignmentEntity,
      { table: 'chronicles', column: 'chronicle_id' },
      { table: 'characters', column: 'watcher_id' },
    ),
  ];

  protected project(chronicle: ChronicleRecord, setRows: SetRows): void {
    const { id, entry, title, subjectId, watchers } = chronicle;
    setRows(ChronicleEntity, { ...chronicle, sortName: toSortName(title) });
    const assignments = watchers.map(({ character, from, to, visibility, knownTo }, ordinal) => ({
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
      knownTo,
    }));
    setRows(AssignmentEntity, ...assignments);
    setRows(RecordSlugEntity, ...toSlugRows(CHRONICLES.name, chronicle));
  }
}
