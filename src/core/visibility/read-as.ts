import { VISIBILITIES } from '../../domain/visibility.js';
import { Problem } from '../api/problems/problem.js';
import type { Scope } from '../auth/scope.js';
import type { ReferenceResolver } from '../references/reference-resolver.js';
import { asPlayerOf, seenAs } from './published-as.js';

/**
 * The scope of the reader whom a request's `as` names. One error covers a character who is unknown,
 * hidden or another player's, so it reveals nobody.
 */
export async function readAs(
  references: ReferenceResolver,
  scope: Scope,
  as: string,
): Promise<Scope> {
  const audience = VISIBILITIES.find((level) => level === as);
  if (audience) return seenAs(scope, audience);
  const character = (await references.lookUp(scope, 'character', [as])).get(as);
  if (character && scope.viewer.speaksFor(character.id)) return asPlayerOf(scope, character.id);
  const detail = `This must be ${VISIBILITIES.join(', ')}, or a character whom the key may play.`;
  throw Problem.ofField('invalid-request', '/as', detail);
}
