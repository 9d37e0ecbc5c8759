import { patchAnnotations } from '../../core/annotations/patch-annotations.js';
import type { Scope } from '../../core/auth/scope.js';
import { patchAliases } from '../../core/records/alias.js';
import type { Violation } from '../../core/records/violation.js';
import type { ReferenceMap } from '../../core/references/reference-map.js';
import { resolveKnownTo } from '../../core/visibility/known-to.js';
import { patched } from '../../domain/patch.js';
import { LIMITS } from '../../platform/limits.js';
import type { PlacePatch } from './place.dto.js';
import type { PlaceRecord } from './place.record.js';

/** Applies a request, except for its `parent`. `people` has the characters in any `knownTo`. */
export function patchPlace(
  scope: Scope,
  place: PlaceRecord,
  patch: PlacePatch,
  people: ReferenceMap,
): PlaceRecord {
  const { parent: _parent, ...fields } = patch;
  return patched(place, {
    ...fields,
    ...patchAnnotations(scope, place, patch),
    aliases: patchAliases(scope.viewer, place.aliases, patch.aliases, people),
    knownTo: resolveKnownTo(scope.viewer, patch, people),
  });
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
