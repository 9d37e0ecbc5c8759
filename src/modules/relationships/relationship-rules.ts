import { patchAnnotations } from '../../core/annotations/patch-annotations.js';
import type { Scope } from '../../core/auth/scope.js';
import { checkPeriod } from '../../core/records/period.js';
import { assertNoViolation, type Violation } from '../../core/records/violation.js';
import type { ReferenceMap } from '../../core/references/reference-map.js';
import { patched } from '../../domain/patch.js';
import {
  generalTypeOf,
  inverseOf,
  toTypeKey,
} from '../../domain/relationships/relationship-types.js';
import type { RelationshipPatch } from './relationship.dto.js';
import type { RelationshipRecord } from './relationship.record.js';

/** Applies a request to a relationship. `people` has its two sides, and its `knownTo` must be ids. */
export function patchRelationship(
  scope: Scope,
  before: RelationshipRecord,
  { character, other, ...patch }: RelationshipPatch,
  people: ReferenceMap,
): RelationshipRecord {
  const keepsType = toTypeKey(patch.type ?? before.type) === toTypeKey(before.type);
  const relationship = patched<RelationshipRecord>(
    { ...before, inverseType: keepsType ? before.inverseType : null },
    {
      ...patch,
      ...patchAnnotations(scope, before, patch),
      characterId: character && people.required(character, '/character').id,
      otherId: other && people.required(other, '/other').id,
    },
  );
  assertNoViolation(checkSides(relationship), '/other');
  assertNoViolation(checkPeriod(relationship), '/to');
  return relationship;
}

export function checkSides({ characterId, otherId }: RelationshipRecord): Violation | undefined {
  if (characterId !== otherId) return undefined;
  return { code: 'invalid-request', detail: 'A relationship needs two different characters.' };
}

/**
 * Whether two relationships say the same of the same people and dates, from either side. "Heather
 * is wife of Connor" repeats "Connor is husband of Heather".
 */
export function isSameRelationship(one: RelationshipRecord, other: RelationshipRecord): boolean {
  if (one.from?.value !== other.from?.value || one.to?.value !== other.to?.value) return false;
  const readings = toReadings(other);
  return toReadings(one).some((reading) => readings.includes(reading));
}

/** The same for all relationships between two people, from whichever side they were stated. */
export function toPairKey({ characterId, otherId }: RelationshipRecord): string {
  return [characterId, otherId].sort().join(' ');
}

function toReadings(relationship: RelationshipRecord): string[] {
  const { characterId, otherId, type } = relationship;
  const inverse = inverseOf(relationship);
  const stated = `${characterId} ${otherId} ${generalTypeOf(type)}`;
  return inverse ? [stated, `${otherId} ${characterId} ${generalTypeOf(inverse)}`] : [stated];
}

export function sidesOf({ characterId, otherId }: RelationshipRecord): string[] {
  return [characterId, otherId];
}
