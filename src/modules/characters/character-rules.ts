import type { Violation } from '../../core/records/violation.js';
import type { CharacterKind } from '../../domain/rules/character-state.js';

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
