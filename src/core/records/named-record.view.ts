import type { Secrecy } from '../../domain/visibility.js';
import type { RecordView } from '../api/fields/record-fields.js';
import type { Scope } from '../auth/scope.js';
import type { ReferenceMap } from '../references/reference-map.js';
import { slugFor, type SluggedRecord } from '../slugs/slugs-by-audience.js';
import { toSecrecyView } from '../visibility/known-to.js';
import { audienceOf } from '../visibility/published-as.js';

/** Maps the fields that characters and places share. */
export function toNamedRecordView(
  { viewer }: Scope,
  record: Omit<RecordView, 'knownTo'> & SluggedRecord & Secrecy,
  people: ReferenceMap,
): RecordView {
  const { id, name, tags, externalIds } = record;
  const slug = slugFor(audienceOf(viewer), record);
  const storytellerNotes = viewer.reads('storytellerNotes') ? record.storytellerNotes : null;
  return {
    id,
    slug,
    name,
    ...toSecrecyView(viewer, record, people),
    storytellerNotes,
    tags,
    externalIds,
  };
}
