import { Column, Entity, PrimaryColumn } from 'typeorm';
import { TallyColumn } from '../../../core/event-store/entities/tally.entity.js';
import type { Confidence } from '../../../core/records/evidence.js';
import { RecordEntity } from '../../../core/records/record.entity.js';
import {
  AudienceColumn,
  type StoredAudience,
} from '../../../core/visibility/audiences/audience-column.js';
import type { Point } from '../../../domain/dates/point.js';
import type { StoryDate } from '../../../domain/dates/story-date.js';
import type { Visibility } from '../../../domain/visibility.js';

@Entity('entries')
export class EntryEntity extends RecordEntity {
  @Column('uuid', { nullable: true }) chronicleId!: string | null;
  @Column('uuid', { nullable: true }) diaristId!: string | null;
  @Column('text') title!: string;
  @Column('text') body!: string;
  @Column('json', { nullable: true }) date!: StoryDate | null;
  /** The start of `date`, or the beginning of time for an entry with no date. */
  @Column('bigint') point!: Point;
  @Column('uuid', { nullable: true }) placeId!: string | null;
  @Column('uuid', { nullable: true }) authorId!: string | null;
  @Column('text') authorVisibility!: Visibility;
  @Column('uuid', { array: true }) authorKnownTo!: readonly string[];
  @Column('json', { nullable: true }) confidence!: Confidence | null;
  @Column('json') mentions!: readonly object[];
  @Column('text') visibility!: Visibility;
  @Column('uuid', { array: true }) knownTo!: readonly string[];
  @AudienceColumn() audience!: StoredAudience;
  @TallyColumn() tally!: string;
}

/** An entry's `mentions` as rows, to find the entries that mention a character. */
@Entity('mentions')
export class MentionEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('uuid') entryId!: string;
  @PrimaryColumn('uuid') characterId!: string;
  @Column('text') visibility!: Visibility;
  @Column('uuid', { array: true }) knownTo!: readonly string[];
}

/** Points to each event that holds a version of an entry, so that no text is stored twice. */
@Entity('entry_versions')
export class EntryVersionEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('bigint') sequence!: number;
  @Column('uuid') entryId!: string;
}
