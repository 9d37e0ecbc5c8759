import { sortBy } from 'es-toolkit';
import {
  generalTypeOf,
  inverseOf,
  toTypeKey,
} from '../../../domain/relationships/relationship-types.js';
import { hashedUuid } from '../../../platform/hashed-uuid.js';
import type { KankaEntity, Relation } from './parse-entity.js';

/** A relation with the entities at its two ends. */
export interface OwnedRelation extends Relation {
  readonly owner: KankaEntity;
  readonly other: KankaEntity;
}

/** `character` is `type` of `other`. */
interface Reading {
  readonly character: KankaEntity;
  readonly other: KankaEntity;
  readonly type: string;
}

/** All the relations that say one thing of two characters, from either side. */
export interface KankaRelationship extends Reading {
  /** The relations' ids in Kanka, the oldest first. */
  readonly ids: [string, ...string[]];
  inverseType: string | null;
  /** True if any of the relations, or either character, is private. */
  isPrivate: boolean;
}

const WITH_OF = /^(?:is )?(.+) of$/i;
const STARTS_FROM_OWNER =
  / (to|by|with|for|from|under)$|^(loves|loved|hates|hated|knows|knew|likes|fears|trusts|distrusts|admires|serves|served|owes|protects|hunts|betrayed|raised|married|met|saved)\b/i;

/** Joins each relation with its mirror, and with any other that says the same. */
export function toRelationships(relations: readonly OwnedRelation[]): KankaRelationship[] {
  const relationships: KankaRelationship[] = [];
  const byId = new Map<number, KankaRelationship>();
  const byReading = new Map<string, KankaRelationship>();
  for (const relation of sortBy(relations, [({ id }) => id ?? Infinity])) {
    const { owner, other, label } = relation;
    const reading = toReading(relation);
    const id = String(relation.id ?? hashedUuid(`${owner.id} ${other.id} ${label}`));
    const isPrivate = relation.isPrivate || owner.isPrivate || other.isPrivate;
    const mirror = byId.get(relation.mirror ?? NaN);
    // Either side of a mirrored pair can be pointed at somebody else afterwards.
    const isMirror =
      mirror && [owner, other].every((end) => [mirror.character, mirror.other].includes(end));
    let joined = isMirror ? mirror : byReading.get(toKey(reading));
    if (joined) addSide(joined, reading, id, isPrivate);
    else relationships.push((joined = { ...reading, ids: [id], inverseType: null, isPrivate }));
    if (relation.id !== undefined) byId.set(relation.id, joined);
    const inverse = inverseOf(joined);
    byReading.set(toKey(joined), joined);
    if (inverse)
      byReading.set(
        toKey({ character: joined.other, other: joined.character, type: inverse }),
        joined,
      );
  }
  return relationships;
}

/** Kanka shows a label beside the relation's target, so a plain noun says what the target is. */
function toReading({ owner, other, label }: OwnedRelation): Reading {
  const noun = WITH_OF.exec(label)?.[1];
  if (noun || STARTS_FROM_OWNER.test(label))
    return { character: owner, other, type: noun ?? label };
  return { character: other, other: owner, type: label };
}

function addSide(joined: KankaRelationship, side: Reading, id: string, isPrivate: boolean): void {
  joined.ids.push(id);
  joined.isPrivate ||= isPrivate;
  // By default Kanka copies a label to the mirror. A common type knows its other side better.
  const isCopy = toTypeKey(side.type) === toTypeKey(joined.type) && inverseOf(joined) !== null;
  if (side.character !== joined.character && !isCopy) joined.inverseType ??= side.type;
}

function toKey({ character, other, type }: Reading): string {
  return `${character.id} ${other.id} ${generalTypeOf(type)}`;
}
