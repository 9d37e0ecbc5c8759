import { upperFirst } from 'es-toolkit';
import type { Schemas } from '../../api/types';

/** Those that the service knows the other side of. Any other text is allowed too. */
export const COMMON_TYPES = `acquaintance ally ancestor apprentice betrothed brother child colleague
  companion cousin daughter descendant employee employer enemy father friend grandchild grandparent
  guardian husband lover master mentor mother parent partner pupil relative rival servant sibling
  sister son spouse teacher twin ward wife`.split(/\s+/);

/** What the other person is to the character, or else what the character is to them. */
export function describeOther({
  character,
  type,
  inverseType,
}: Pick<Schemas['CharacterRelationship'], 'character' | 'type' | 'inverseType'>): string {
  return inverseType ? upperFirst(inverseType) : `${character.name} is their ${type}`;
}
