import { Injectable } from '@nestjs/common';
import { toBounds } from '../../core/records/period.js';
import { RecordProjection, type SetRows } from '../../core/records/record-projection.js';
import { hiddenWith } from '../../core/visibility/audiences/audience-rule.js';
import { inverseOf, toTypeKey } from '../../domain/relationships/relationship-types.js';
import { RelationshipEntity } from './relationship.entity.js';
import { RELATIONSHIPS, type RelationshipRecord } from './relationship.record.js';

@Injectable()
export class RelationshipProjection extends RecordProjection<RelationshipRecord> {
  readonly subject = RELATIONSHIPS.name;
  readonly tables = [RelationshipEntity];
  override readonly audiences = [
    hiddenWith(
      RelationshipEntity,
      { table: 'characters', column: 'character_id' },
      { table: 'characters', column: 'other_id' },
    ),
  ];

  protected project(relationship: RelationshipRecord, setRows: SetRows): void {
    const inverse = inverseOf(relationship);
    setRows(RelationshipEntity, {
      ...relationship,
      ...toBounds(relationship),
      typeKey: toTypeKey(relationship.type),
      inverseKey: inverse && toTypeKey(inverse),
    });
  }
}
