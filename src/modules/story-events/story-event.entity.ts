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

/** A `StoryEventRecord` with the columns for sorting, finding and counting. */
@Entity('story_events')
export class StoryEventEntity extends RecordEntity {
  @Column('json', { nullable: true }) entryByAudience!: object | null;
  @Column('text') title!: string;
  @Column('text') searchName!: string;
  @Column('text', { nullable: true }) type!: string | null;
  /** `type` as `toIndexKey` gives it. */
  @Column('text', { nullable: true }) typeKey!: string | null;
  @Column('json') date!: StoryDate;
  @Column('json', { nullable: true }) until!: StoryDate | null;
  /** The start of `date`, which is the event's place in the order of dates. */
  @Column('bigint') point!: Point;
  /** `point`, or the end of time if neither date is known, so that such an event sorts last. */
  @Column('bigint') sortPoint!: Point;
  /** `starts` and `ends` bound `date` and `until` together. */
  @Column('bigint') starts!: Point;
  @Column('bigint') ends!: Point;
  @Column('uuid', { nullable: true }) placeId!: string | null;
  @Column('json') people!: readonly object[];
  @Column('text', { nullable: true }) body!: string | null;
  @Column('text', { nullable: true }) storytellerNotes!: string | null;
  @Column('text') visibility!: Visibility;
  @Column('uuid', { array: true }) knownTo!: readonly string[];
  @TallyColumn() tally!: string;
}

/** A story event's `people` as rows. A character who has two roles in one event has two rows. */
@Entity('story_event_people')
export class StoryEventPersonEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('uuid') storyEventId!: string;
  @PrimaryColumn('integer') ordinal!: number;
  @Column('uuid') characterId!: string;
  @Column('text') visibility!: Visibility;
  @Column('uuid', { array: true }) knownTo!: readonly string[];
  @AudienceColumn() audience!: StoredAudience;
}
