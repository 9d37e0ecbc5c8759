import type { RecordView } from '../api/fields/record-fields.js';
import type { Scope } from '../auth/scope.js';
import { slugFor, type SluggedRecord } from '../slugs/slugs-by-audience.js';
import { audienceOf } from '../visibility/published-as.js';

/** Maps the fields that characters and places share. */
export function toNamedRecordView(
  { viewer }: Scope,
  record: RecordView & SluggedRecord,
): RecordView {
  const { id, name, visibility, tags, externalIds } = record;
  const slug = slugFor(audienceOf(viewer), record);
  const storytellerNotes = viewer.reads('storytellerNotes') ? record.storytellerNotes : null;
  return { id, slug, name, visibility, storytellerNotes, tags, externalIds };
}
