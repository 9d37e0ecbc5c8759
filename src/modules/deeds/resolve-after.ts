import { Problem } from '../../core/api/problems/problem.js';
import type { Scope } from '../../core/auth/scope.js';
import { findDeedId } from './deeds.repository.js';

/** Gives a request with an id in its `after`, which may have been an `ext:` name. */
export async function resolveAfter<Input extends { readonly after?: string | null }>(
  scope: Scope,
  input: Input,
  at = '',
): Promise<Input> {
  if (!input.after) return input;
  const after = await findDeedId(scope, input.after);
  if (after) return { ...input, after };
  throw unknownDeed(input.after, `${at}/after`);
}

export function unknownDeed(name: string, pointer: string): Problem {
  return Problem.ofField('unknown-reference', pointer, `There is no deed with the id "${name}".`);
}
