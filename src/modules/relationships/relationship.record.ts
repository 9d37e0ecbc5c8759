import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { OPEN_PERIOD, periodSchema } from '../../core/records/period.js';
import {
  baseRecordSchema,
  defineRecordKind,
  type RecordEvent,
} from '../../core/records/record-kind.js';
import { NO_ANNOTATIONS } from '../../domain/annotations.js';
import { id, text } from '../../domain/schemas.js';
import { RelationshipEntity } from './relationship.entity.js';

/** A relationship as its events store it: the character is `type` of the other. */
const schema = baseRecordSchema.extend({
  ...periodSchema.shape,
  characterId: id,
  otherId: id,
  type: text,
  /** Null unless it was stated. */
  inverseType: text.nullable(),
  notes: text.nullable(),
});

export const RELATIONSHIPS = defineRecordKind({
  name: 'relationship',
  entity: RelationshipEntity,
  schema,
  saveEvents: ['relationship.created', 'relationship.updated'],
  isVisible: (viewer, alias) => viewer.seesAudience(alias),
  references: [
    { to: 'character', column: 'character_id' },
    { to: 'character', column: 'other_id' },
  ],
  prose: ['notes'],
  search: { lines: ['type', 'inverseType'] },
});

export type RelationshipRecord = Readonly<z.infer<typeof schema>>;
export type RelationshipEvent = RecordEvent<typeof RELATIONSHIPS>;

export function newRelationship(
  stated: Pick<RelationshipRecord, 'entry' | 'characterId' | 'otherId' | 'type'>,
): RelationshipRecord {
  return {
    id: randomUUID(),
    ...stated,
    ...OPEN_PERIOD,
    inverseType: null,
    notes: null,
    ...NO_ANNOTATIONS,
  };
}
