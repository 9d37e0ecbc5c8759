import { patchAnnotations } from '../../core/annotations/patch-annotations.js';
import { mergeExternalIds } from '../../core/api/fields/external-ids.js';
import type { Scope } from '../../core/auth/scope.js';
import type { Violation } from '../../core/records/violation.js';
import { patched } from '../../domain/patch.js';
import { LIMITS } from '../../platform/limits.js';
import type { PlacePatch } from './place.dto.js';
import type { PlaceRecord } from './place.record.js';

/** Applies a request to a place, except for its `parent`, which must be looked up. */
export function patchPlace(scope: Scope, place: PlaceRecord, patch: PlacePatch): PlaceRecord {
  const { parent: _parent, ...fields } = patch;
  const externalIds = mergeExternalIds(place.externalIds, patch.externalIds);
  return patched(place, { ...fields, ...patchAnnotations(scope, place, patch), externalIds });
}

/**
 * Checks that a place may be given a parent. `ancestors` has the ids of that parent and of all the
 * places around it. `levels` counts the place and the levels within it.
 */
export function checkParent(
  id: string,
  ancestors: readonly string[],
  levels: number,
): Violation | undefined {
  if (ancestors.includes(id))
    return { code: 'invalid-request', detail: 'A place cannot lie within itself.' };
  if (ancestors.length + levels <= LIMITS.placeDepth) return undefined;
  const detail = `Places may lie within each other at most ${LIMITS.placeDepth} levels deep.`;
  return { code: 'invalid-request', detail };
}
