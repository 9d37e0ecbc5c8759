import type { Annotations } from '../../domain/annotations.js';
import { hiddenFieldKeys, isHiddenField, type ReaderScope } from './secret-fields.js';

/** A record's annotations, without the fields that are secret from the viewer. */
export function toAnnotationsView(scope: ReaderScope, record: Annotations): Annotations {
  const { tags, sources, fields, externalIds } = record;
  if (hiddenFieldKeys(scope).size === 0) return { tags, sources, fields, externalIds };
  const shown = Object.entries(fields).filter(([name]) => !isHiddenField(scope, name));
  return { tags, sources, fields: Object.fromEntries(shown), externalIds };
}
