import type { Secrecy } from '../../domain/visibility.js';
import { toAnnotationsView } from '../annotations/annotations.view.js';
import type { RecordView } from './named-record.dto.js';
import type { Scope } from '../auth/scope.js';
import type { Unpresented } from '../prose/prose-link.dto.js';
import type { ReferenceMap } from '../references/reference-map.js';
import { slugFor, type SluggedRecord } from '../slugs/slugs-by-audience.js';
import { toSecrecyView } from '../visibility/known-to.js';
import { audienceOf } from '../visibility/published-as.js';

/** Maps the fields that characters and places share. */
export function toNamedRecordView(
  scope: Scope,
  record: Omit<Unpresented<RecordView>, 'knownTo'> & SluggedRecord & Secrecy,
  people: ReferenceMap,
): Unpresented<RecordView> {
  const { viewer } = scope;
  const { id, name } = record;
  const slug = slugFor(audienceOf(viewer), record);
  const storytellerNotes = viewer.reads('storytellerNotes') ? record.storytellerNotes : null;
  return {
    id,
    slug,
    name,
    ...toSecrecyView(viewer, record, people),
    storytellerNotes,
    ...toAnnotationsView(scope, record),
  };
}
