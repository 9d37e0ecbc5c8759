import { Problem } from '../../core/api/problems/problem.js';
import type { Scope } from '../../core/auth/scope.js';
import type { Visibility } from '../../domain/visibility.js';

/** Refuses a visibility that the writer could not see, since they could then not undo the write. */
export function assertReadable(
  { viewer }: Scope,
  visibility: Visibility | undefined,
  pointer = '/visibility',
): void {
  if (visibility === undefined || viewer.sees(visibility)) return;
  const detail = `This key cannot read what is marked ${visibility}, so it cannot mark anything so.`;
  throw Problem.ofField('forbidden', pointer, detail);
}
