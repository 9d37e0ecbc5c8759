import { Column, Entity, PrimaryColumn } from 'typeorm';
import { TallyColumn } from '../../core/event-store/entities/tally.entity.js';
import { RecordEntity } from '../../core/records/record.entity.js';
import {
  AudienceColumn,
  type StoredAudience,
} from '../../core/visibility/audiences/audience-column.js';
import type { Point } from '../../domain/dates/point.js';
import type { StoryDate } from '../../domain/dates/story-date.js';
import type { Visibility } from '../../domain/visibility.js';

/** A `GroupRecord` with the columns for sorting, finding and counting. */
@Entity('groups')
export class GroupEntity extends RecordEntity {
  @Column('text') slug!: string;
  @Column('json', { nullable: true }) slugsByAudience!: object | null;
  @Column('json', { nullable: true }) entryByAudience!: object | null;
  @Column('text') name!: string;
  @Column('text') sortName!: string;
  @Column('text') searchName!: string;
  @Column('text', { nullable: true }) description!: string | null;
  @Column('json') members!: readonly object[];
  @Column('text', { nullable: true }) storytellerNotes!: string | null;
  @Column('text') visibility!: Visibility;
  @Column('uuid', { array: true }) knownTo!: readonly string[];
  @AudienceColumn() audience!: StoredAudience;
  @TallyColumn() tally!: string;
}

/** One item of a group's `members`, so that an index finds it from either end. */
@Entity('memberships')
export class MembershipEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('uuid') groupId!: string;
  @PrimaryColumn('integer') ordinal!: number;
  @Column('uuid') characterId!: string;
  @Column('text', { nullable: true }) role!: string | null;
  @Column('json', { nullable: true }) from!: StoryDate | null;
  @Column('json', { nullable: true }) to!: StoryDate | null;
  @Column('bigint') starts!: Point;
  @Column('bigint') ends!: Point;
  @Column('text') visibility!: Visibility;
  @Column('uuid', { array: true }) knownTo!: readonly string[];
  @AudienceColumn() audience!: StoredAudience;
}
