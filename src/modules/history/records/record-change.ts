import type { Subject } from '../../../core/event-store/revisions/revision-outline.js';
import type { RevisionEntity } from '../../../core/event-store/revisions/revision.entity.js';
import { sameJson } from '../../../domain/json/clone-json.js';
import type { FieldChange, RevisionRecordDetail } from '../revision.dto.js';

/** A record that a revision changed. */
export interface ChangedRecord {
  readonly subject: Subject;
  readonly id: string;
  readonly revision: Pick<RevisionEntity, 'id' | 'firstSequence' | 'lastSequence'>;
}

/** What a revision did to one record, as one viewer reads it. */
export interface RecordChange {
  readonly revisionId: string;
  readonly subject: Subject;
  readonly record: RevisionRecordDetail;
  /** Names the record within a sentence. */
  readonly phrase: string;
  /** The name of the record into which it was merged. */
  readonly intoName?: string;
}

/** A record's fields under their names in the API. */
export type FieldValues = Readonly<Record<string, unknown>>;

/** Lists the fields that differ. A record that does not exist has no fields. */
export function diffFields(before: FieldValues = {}, after: FieldValues = {}): FieldChange[] {
  return Object.keys({ ...before, ...after })
    .map((field) => ({ field, before: before[field] ?? null, after: after[field] ?? null }))
    .filter(
      (one) => !sameJson(one.before, one.after) && !(isBlank(one.before) && isBlank(one.after)),
    );
}

function isBlank(value: unknown): boolean {
  return value === null || (typeof value === 'object' && Object.keys(value).length === 0);
}
