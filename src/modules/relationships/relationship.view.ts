import { toAnnotationsView } from '../../core/annotations/annotations.view.js';
import type { Scope } from '../../core/auth/scope.js';
import type { Unpresented } from '../../core/prose/prose-link.dto.js';
import { toPeriodView } from '../../core/records/period.dto.js';
import type { ReferenceMap } from '../../core/references/reference-map.js';
import { inverseOf } from '../../domain/relationships/relationship-types.js';
import type { CharacterRelationship, Relationship } from './relationship.dto.js';
import type { RelationshipRow } from './relationships.repository.js';

export function toRelationshipView(
  scope: Scope,
  row: RelationshipRow,
  people: ReferenceMap,
): Unpresented<Relationship> {
  const { id, character, other, type, notes } = row;
  return {
    id,
    character,
    other,
    type,
    inverseType: inverseOf(row),
    ...toPeriodView(scope, row, people),
    notes,
    ...toAnnotationsView(scope, row),
  };
}

/** Turns a relationship, if need be, so that `character` is the one with this id. */
export function fromSideOf(id: string, relationship: Relationship): CharacterRelationship {
  const { character, other, type, inverseType } = relationship;
  if (character.id === id) return relationship;
  return {
    ...relationship,
    character: other,
    other: character,
    type: inverseType,
    inverseType: type,
  };
}
