import type { RecordView } from '../api/fields/record-fields.js';
import type { Scope } from '../auth/scope.js';

/** Maps the fields that characters and places share. */
export function toNamedRecordView({ viewer }: Scope, record: RecordView): RecordView {
  const { id, slug, name, visibility, tags, externalIds } = record;
  const storytellerNotes = viewer.reads('storytellerNotes') ? record.storytellerNotes : null;
  return { id, slug, name, visibility, storytellerNotes, tags, externalIds };
}
