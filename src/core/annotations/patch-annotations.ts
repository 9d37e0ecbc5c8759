import {
  patchFields,
  type Annotations,
  type Fields,
  type FieldsPatch,
} from '../../domain/annotations.js';
import { pointerTo } from '../../domain/rules/refusal.js';
import { LIMITS } from '../../platform/limits.js';
import { mergeExternalIds } from '../api/fields/external-ids.js';
import { Problem } from '../api/problems/problem.js';
import type { AnnotationsInput } from './annotations.dto.js';
import { toAnnotationsView } from './annotations.view.js';
import { isHiddenField, type ReaderScope } from './secret-fields.js';

/**
 * Applies a request to a record's annotations. The fields that are secret from the writer are kept,
 * and the outcome never depends on them. `at` is the input's pointer, if it is part of a request.
 */
export function patchAnnotations(
  scope: ReaderScope,
  stored: Annotations,
  input: AnnotationsInput,
  at = '',
): Annotations {
  const { tags = stored.tags, sources = stored.sources, fields: patch } = input;
  const externalIds = mergeExternalIds(stored.externalIds, input.externalIds, at);
  if (patch === undefined) return { tags, sources, fields: stored.fields, externalIds };

  assertMaySet(scope, patch, at);
  const before = toAnnotationsView(scope, stored).fields;
  const after = patchFields(before, patch);
  assertWithinLimit(before, after, at);
  const hidden = Object.entries(stored.fields).filter(([name]) => isHiddenField(scope, name));
  return { tags, sources, fields: { ...after, ...Object.fromEntries(hidden) }, externalIds };
}

/** A value that its writer could not read back is refused, since dropping it would lose it unseen. */
function assertMaySet(scope: ReaderScope, patch: FieldsPatch, at: string): void {
  const errors = Object.entries(patch ?? {})
    .filter(([name, value]) => value !== null && isHiddenField(scope, name))
    .map(([name]) => ({
      pointer: at + pointerTo('fields', name),
      detail: 'Only a Storyteller may set a field of this name.',
    }));
  if (errors.length > 0) throw Problem.ofFields('forbidden', errors);
}

function assertWithinLimit(before: Fields, after: Fields, at: string): void {
  const count = Object.keys(after).length;
  // A merged record may already be past the limit, with the fields of both.
  if (count <= Math.max(LIMITS.fields, Object.keys(before).length)) return;
  const detail = `A record may have at most ${LIMITS.fields} fields, and this would make ${count}. Remove one with null.`;
  throw Problem.ofField('invalid-request', `${at}/fields`, detail);
}
