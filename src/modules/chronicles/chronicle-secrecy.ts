import type { Scope } from '../../core/auth/scope.js';
import { findCharacterSecrecy } from '../../core/visibility/character-secrecy.repository.js';
import { keepSecrecy, type Visibility } from '../../domain/visibility.js';
import type { ChronicleRecord } from './chronicle.record.js';

/** A chronicle that was hidden along with its subject stays hidden when it gets another. */
export async function findKeptVisibility(
  scope: Scope,
  before: ChronicleRecord,
  after: ChronicleRecord,
): Promise<Visibility> {
  if (before.subjectId === after.subjectId) return after.visibility;
  const people = await findCharacterSecrecy(scope, [before.subjectId, after.subjectId]);
  const [was, now] = [before, after].map(({ subjectId }) => people.get(subjectId)?.visibility);
  return keepSecrecy(after.visibility, was, now);
}
