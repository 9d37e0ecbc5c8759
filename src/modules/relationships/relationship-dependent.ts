import { Injectable } from '@nestjs/common';
import { groupBy } from 'es-toolkit';
import type { WriteScope } from '../../core/auth/scope.js';
import {
  RecordDependent,
  type CharacterMerge,
  type RecordDeletion,
} from '../../core/records/record-dependents.js';
import { hasAnnotations } from '../../domain/annotations.js';
import { isWithin, restrictTo } from '../../domain/visibility.js';
import { isSameRelationship, toPairKey } from './relationship-rules.js';
import type { RelationshipEvent, RelationshipRecord } from './relationship.record.js';
import { RelationshipsRepository } from './relationships.repository.js';

/** Removes the relationships of a deleted character, and moves those of a merged one. */
@Injectable()
export class RelationshipDependent extends RecordDependent {
  constructor(private readonly relationships: RelationshipsRepository) {
    super();
  }

  async beforeDelete(tx: WriteScope, { noun, id }: RecordDeletion): Promise<void> {
    if (noun !== 'character') return;
    await tx.append((await this.relationships.findNaming(tx, id)).map(toDeletion));
  }

  async beforeMerge(tx: WriteScope, merge: CharacterMerge): Promise<void> {
    const moving = await this.relationships.findNaming(tx, merge.from);
    if (moving.length === 0) return;
    const keptByPair = groupBy(await this.relationships.findNaming(tx, merge.into), toPairKey);
    await tx.append(
      moving.map((relationship): RelationshipEvent => {
        const data = move(relationship, merge);
        const isRedundant =
          data.characterId === data.otherId ||
          keptByPair[toPairKey(data)]?.some((kept) => addsNothing(data, kept));
        return isRedundant ? toDeletion(data) : { type: 'relationship.updated', data };
      }),
    );
  }
}

function toDeletion({ id }: RelationshipRecord): RelationshipEvent {
  return { type: 'relationship.deleted', data: { id } };
}

function move(relationship: RelationshipRecord, merge: CharacterMerge): RelationshipRecord {
  const rename = (id: string): string => (id === merge.from ? merge.into : id);
  return {
    ...restrictTo(relationship, merge.secrecy),
    characterId: rename(relationship.characterId),
    otherId: rename(relationship.otherId),
  };
}

/** Whether no reader loses anything if only `kept` remains. */
function addsNothing(moved: RelationshipRecord, kept: RelationshipRecord): boolean {
  const { notes, inverseType } = moved;
  const isBare = !notes && !inverseType && !hasAnnotations(moved);
  return isBare && isWithin(moved, kept) && isSameRelationship(moved, kept);
}
