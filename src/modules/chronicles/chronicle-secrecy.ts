import type { Scope } from '../../core/auth/scope.js';
import { findCharacterSecrecy } from '../../core/visibility/character-secrecy.repository.js';
import { keepSecrecy, type Secrecy, secrecyOf } from '../../domain/visibility.js';
import type { ChronicleRecord } from './chronicle.record.js';

/** A chronicle that was hidden along with its subject stays hidden when it gets another. */
export async function findKeptSecrecy(
  scope: Scope,
  before: ChronicleRecord,
  after: ChronicleRecord,
): Promise<Secrecy> {
  if (before.subjectId === after.subjectId) return secrecyOf(after);
  const people = await findCharacterSecrecy(scope, [before.subjectId, after.subjectId]);
  const [was, now] = [before, after].map(({ subjectId }) => people.get(subjectId));
  return keepSecrecy(after, was, now);
}
