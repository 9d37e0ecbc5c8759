import { patchAnnotations } from '../../core/annotations/patch-annotations.js';
import { Problem } from '../../core/api/problems/problem.js';
import type { Scope } from '../../core/auth/scope.js';
import { patchAliases } from '../../core/records/alias.js';
import { completePeriods } from '../../core/records/period.js';
import { assertNoViolation, type Violation } from '../../core/records/violation.js';
import type { ReferenceMap } from '../../core/references/reference-map.js';
import { knownToIn, resolveKnownTo } from '../../core/visibility/known-to.js';
import type { Viewer } from '../../core/visibility/viewer.js';
import { mergePatch } from '../../domain/json/merge-patch.js';
import { patched } from '../../domain/patch.js';
import type { CharacterKind } from '../../domain/rules/character-state.js';
import { pointerTo } from '../../domain/rules/refusal.js';
import { secrecyOfKind } from '../../domain/visibility.js';
import type { CharacterPatch } from './character-input.dto.js';
import type { CharacterRecord } from './character.record.js';

export function charactersInPatch(patch: CharacterPatch): string[] {
  const { aliases = [], teachers = [] } = patch;
  const knownTo = knownToIn([patch, ...aliases, ...teachers]);
  return [...teachers.map(({ character }) => character), ...knownTo];
}

/** Applies a request to a profile. `people` has the characters that `charactersInPatch` lists. */
export function patchCharacter(
  scope: Scope,
  profile: CharacterRecord,
  patch: CharacterPatch,
  people: ReferenceMap,
): CharacterRecord {
  const { viewer } = scope;
  const {
    aliases,
    teachers,
    sheet,
    firstDeath,
    died: _died,
    override: _override,
    ...fields
  } = patch;
  const kind = patch.kind ?? profile.kind;
  if (sheet && Object.keys(sheet).length > 0) assertNoViolation(checkSheet(kind), '/sheet');
  if (firstDeath) assertNoViolation(checkFirstDeath(kind), '/firstDeath');
  const taughtBy = teachers?.map((teacher, index) => {
    const pointer = `/teachers/${index}`;
    const character = people.required(teacher.character, pointer).id;
    assertNoViolation(checkTeacher(profile.id, character), pointer);
    return { ...teacher, character, knownTo: resolveKnownTo(viewer, teacher, people, pointer) };
  });
  return patched(profile, {
    ...fields,
    ...patchAnnotations(scope, profile, patch),
    knownTo: resolveKnownTo(viewer, patch, people),
    statedSheet: sheet && mergePatch(profile.statedSheet, sheet),
    aliases: patchAliases(viewer, profile.aliases, aliases, people),
    teachers: taughtBy && completePeriods('character', taughtBy, profile.teachers, '/teachers'),
  });
}

/** Refuses a player's change to another's character, or to anything but the biography. */
export function assertOwnBiography(
  viewer: Viewer,
  { id }: CharacterRecord,
  patch: CharacterPatch,
): void {
  if (!viewer.plays(id))
    throw new Problem('forbidden', "A player changes only their own characters' biographies.");
  const errors = Object.entries(patch)
    .filter(([field, value]) => field !== 'biography' && value !== undefined)
    .map(([field]) => ({
      pointer: pointerTo(field),
      detail: `Only a Storyteller may change ${field}.`,
    }));
  if (errors.length > 0) throw Problem.ofFields('forbidden', errors);
}

export const DISGUISE_KEPT =
  'Those who knew of this character would now see through the disguise, so the secret is no longer shared with their players. Share it again to let them.';

/**
 * Whether a change makes the `knownTo` that showed a hidden character open their disguise instead.
 * The reveal and the disguise may come in either order.
 */
export function opensDisguise(before: CharacterRecord, after: CharacterRecord): boolean {
  const isOpened = (character: CharacterRecord): boolean =>
    secrecyOfKind(character).knownTo.length > 0;
  return !isOpened(before) && isOpened(after);
}

// Requests and imports both call these checks, so that they refuse the same things.

/** Checks that a character of this kind may be given a sheet. */
export function checkSheet(kind: CharacterKind): Violation | undefined {
  if (kind !== 'mortal') return undefined;
  return { code: 'invalid-sheet', detail: 'A mortal has no sheet.' };
}

/** Checks that a character of this kind may be given a First Death. */
export function checkFirstDeath(kind: CharacterKind): Violation | undefined {
  if (kind !== 'mortal') return undefined;
  return { code: 'impossible-deed', detail: 'A mortal has no First Death.' };
}

export function checkTeacher(pupilId: string, teacherId: string): Violation | undefined {
  if (pupilId !== teacherId) return undefined;
  return { code: 'invalid-request', detail: 'Nobody is their own teacher.' };
}
