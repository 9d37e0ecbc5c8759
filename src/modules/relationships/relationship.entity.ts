import { Column, Entity } from 'typeorm';
import { TallyColumn } from '../../core/event-store/entities/tally.entity.js';
import { RecordEntity } from '../../core/records/record.entity.js';
import {
  AudienceColumn,
  type StoredAudience,
} from '../../core/visibility/audiences/audience-column.js';
import type { Point } from '../../domain/dates/point.js';
import type { StoryDate } from '../../domain/dates/story-date.js';
import type { Visibility } from '../../domain/visibility.js';

/** A `RelationshipRecord` with the columns for sorting and filtering. */
@Entity('relationships')
export class RelationshipEntity extends RecordEntity {
  @Column('uuid') characterId!: string;
  @Column('uuid') otherId!: string;
  @Column('text') type!: string;
  @Column('text', { nullable: true }) inverseType!: string | null;
  @Column('text') typeKey!: string;
  /** The key of the stated inverse, or else of a common type's own. */
  @Column('text', { nullable: true }) inverseKey!: string | null;
  @Column('json', { nullable: true }) from!: StoryDate | null;
  @Column('json', { nullable: true }) to!: StoryDate | null;
  @Column('bigint') starts!: Point;
  @Column('bigint') ends!: Point;
  @Column('text', { nullable: true }) notes!: string | null;
  @Column('text') visibility!: Visibility;
  @Column('uuid', { array: true }) knownTo!: readonly string[];
  @AudienceColumn() audience!: StoredAudience;
  @TallyColumn() tally!: string;
}
