import type { Scope } from '../../core/auth/scope.js';
import { Problem } from '../../core/api/problems/problem.js';
import type { Visibility } from '../../domain/visibility.js';

/** Nobody hides something from themselves: they could neither read the reply nor undo it. */
export function assertReadable(
  { viewer }: Scope,
  visibility: Visibility | undefined,
  pointer = '/visibility',
): void {
  if (visibility === undefined || viewer.sees(visibility)) return;
  const detail = `This key cannot read what is marked ${visibility}, so it cannot mark anything so.`;
  throw Problem.ofField('forbidden', pointer, detail);
}
