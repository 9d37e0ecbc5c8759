import { Column, Entity, PrimaryColumn } from 'typeorm';
import { RecordEntity } from '../../core/records/record.entity.js';
import {
  AudienceColumn,
  type StoredAudience,
} from '../../core/visibility/audiences/audience-column.js';
import type { Point } from '../../domain/dates/point.js';
import type { StoryDate } from '../../domain/dates/story-date.js';
import type { Visibility } from '../../domain/visibility.js';

@Entity('chronicles')
export class ChronicleEntity extends RecordEntity {
  @Column('text') slug!: string;
  @Column('json', { nullable: true }) slugsByAudience!: object | null;
  @Column('json', { nullable: true }) entryByAudience!: object | null;
  @Column('text') title!: string;
  @Column('text') sortName!: string;
  @Column('uuid') subjectId!: string;
  @Column('json') watchers!: readonly object[];
  @Column('text') visibility!: Visibility;
  @Column('uuid', { array: true }) knownTo!: readonly string[];
  @AudienceColumn() audience!: StoredAudience;
}

/** A chronicle's `watchers` as rows, to find a character's assignments as Watcher or subject. */
@Entity('assignments')
export class AssignmentEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('uuid') chronicleId!: string;
  @PrimaryColumn('integer') ordinal!: number;
  /** The chronicle's `entry`, for sorting. */
  @Column('bigint') entry!: number;
  @Column('uuid') subjectId!: string;
  @Column('uuid') watcherId!: string;
  @Column('json', { nullable: true }) since!: StoryDate | null;
  @Column('json', { nullable: true }) until!: StoryDate | null;
  @Column('bigint') starts!: Point;
  @Column('bigint') ends!: Point;
  @Column('text') visibility!: Visibility;
  @Column('uuid', { array: true }) knownTo!: readonly string[];
  @AudienceColumn() audience!: StoredAudience;
}
