import sql from 'sql-template-tag';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Point } from '../../../domain/dates/point.js';
import type { StoryDate } from '../../../domain/dates/story-date.js';
import { TallyColumn } from '../../../core/event-store/entities/tally.entity.js';
import type { Visibility } from '../../../domain/visibility.js';
import type { Confidence } from '../evidence.js';

export interface Mention {
  readonly character: string;
  /** Public, unless it came from a hidden character in a merge. */
  readonly visibility: Visibility;
}

@Entity('entries')
export class EntryEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('uuid') id!: string;
  @Column('bigint') entry!: number;
  @Column('uuid') chronicleId!: string;
  @Column('text') title!: string;
  @Column('text') body!: string;
  @Column('json', { nullable: true }) date!: StoryDate | null;
  /** Where its date starts. With no date, that is the beginning of time. */
  @Column('bigint') point!: Point;
  @Column('uuid', { nullable: true }) authorId!: string | null;
  /** Public, unless the author came from a hidden character in a merge. */
  @Column('text') authorVisibility!: Visibility;
  @Column('json', { nullable: true }) confidence!: Confidence | null;
  @Column('json') sources!: readonly string[];
  @Column('json') mentions!: readonly Mention[];
  @Column('text') visibility!: Visibility;
  @TallyColumn() tally!: string;
}

/** An entry as the log holds it. */
export type EntryRecord = Omit<EntryEntity, 'campaignId' | 'point' | 'tally'>;

/** The columns of the entry `e` that make an `EntryRecord`. */
export const ENTRY_RECORD = sql`
  e.id, e.entry, e.chronicle_id, e.title, e.body, e.date, e.author_id, e.author_visibility,
  e.confidence, e.sources, e.mentions, e.visibility`;
