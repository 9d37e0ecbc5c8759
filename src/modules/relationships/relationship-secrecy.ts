import { pickBy } from 'es-toolkit';
import type { Scope } from '../../core/auth/scope.js';
import { findCharacterSecrecy } from '../../core/visibility/character-secrecy.repository.js';
import type { SecrecyInput } from '../../core/visibility/known-to.js';
import { sameJson } from '../../domain/json/clone-json.js';
import { keepSecrecy, PUBLIC, type Secrecy, seenByAll } from '../../domain/visibility.js';
import { sidesOf } from './relationship-rules.js';
import type { RelationshipRecord } from './relationship.record.js';

/**
 * The fields to make more secret, so that a relationship that was hidden along with one side stays
 * hidden when it gets another. A request that states `visibility` decides for itself.
 */
export async function findKeptSecrecy(
  scope: Scope,
  before: RelationshipRecord,
  after: RelationshipRecord,
  stated: SecrecyInput,
): Promise<Partial<Secrecy>> {
  const [was, now] = [sidesOf(before), sidesOf(after)];
  if (stated.visibility || sameJson(was, now)) return {};
  const people = await findCharacterSecrecy(scope, [...was, ...now]);
  const ofBoth = (ids: string[]): Secrecy =>
    seenByAll(...ids.map((id) => people.get(id) ?? PUBLIC));
  const kept = keepSecrecy(after, ofBoth(was), ofBoth(now));
  return pickBy(kept, (value, field) => !stated[field] && !sameJson(value, after[field]));
}
