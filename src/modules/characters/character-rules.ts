import { mergeExternalIds } from '../../core/api/fields/external-ids.js';
import { completePeriods } from '../../core/records/period.js';
import { assertNoViolation, type Violation } from '../../core/records/violation.js';
import type { ReferenceMap } from '../../core/references/reference-map.js';
import { mergePatch } from '../../domain/json/merge-patch.js';
import { patched } from '../../domain/patch.js';
import type { CharacterKind } from '../../domain/rules/character-state.js';
import type { CharacterPatch } from './character-input.dto.js';
import type { CharacterRecord } from './character.record.js';

/** Applies a request to a profile. `people` has the teachers that the request names. */
export function patchCharacter(
  profile: CharacterRecord,
  patch: CharacterPatch,
  people: ReferenceMap,
): CharacterRecord {
  const { aliases, teachers, sheet, firstDeath, override: _override, ...fields } = patch;
  const kind = patch.kind ?? profile.kind;
  if (sheet && Object.keys(sheet).length > 0) assertNoViolation(checkSheet(kind), '/sheet');
  if (firstDeath) assertNoViolation(checkFirstDeath(kind), '/firstDeath');
  const taughtBy = teachers?.map((teacher, index) => {
    const pointer = `/teachers/${index}`;
    const character = people.required(teacher.character, pointer).id;
    assertNoViolation(checkTeacher(profile.id, character), pointer);
    return { ...teacher, character };
  });
  return patched(profile, {
    ...fields,
    externalIds: mergeExternalIds(profile.externalIds, patch.externalIds),
    statedSheet: sheet && mergePatch(profile.statedSheet, sheet),
    aliases: aliases && completePeriods('name', aliases, profile.aliases, '/aliases'),
    teachers: taughtBy && completePeriods('character', taughtBy, profile.teachers, '/teachers'),
  });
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
