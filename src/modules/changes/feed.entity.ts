import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Subject } from '../../core/event-store/revisions/revision-outline.js';
import type { Point } from '../../domain/dates/point.js';
import type { RecordType } from './feed-subjects.js';

/** The inputs to a feed's records that can change without an event that names the records. */
export interface FeedContext {
  /** The settings that affect every record, and when the log began: a restore replaces the log. */
  readonly sight: string;
  /** The date from which ages are counted. */
  readonly now: Point;
  /** Whether any character or deed was hidden from the audience. */
  readonly secrets: boolean;
  /** By deed id: the positions in the audience's order that differ from the stored ones. */
  readonly positions?: Readonly<Record<string, string>>;
}

/** One audience's feed. */
@Entity('feeds')
export class FeedEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('text') name!: string;
  /** The last event of the log that the feed reflects. */
  @Column('bigint') sequence!: number;
  /** The context of the last refresh; null before the first. */
  @Column('json', { nullable: true }) lens!: FeedContext | null;
  /** The number of the feed's latest item. */
  @Column('bigint') counter!: number;
  /** Null while the feed is not in use. Compared only in SQL, with the database's clock. */
  @Column('timestamptz', { nullable: true }) leasedUntil?: Date | null;
}

/** A feed's latest item for a record. A record that the audience never saw has no row. */
@Entity('feed_records')
export class FeedRecordEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('text') feed!: string;
  @PrimaryColumn('text') subject!: Subject;
  @PrimaryColumn('uuid') id!: string;
  @Column('text') type!: RecordType;
  @Column('text', { nullable: true }) slug!: string | null;
  @Column('bigint') entry!: number;
  /** A hash of the record as the audience reads it; null once it is deleted or hidden. */
  @Column('text', { nullable: true }) fingerprint!: string | null;
  /** A hash of the values that other records copy from this record, such as its name. */
  @Column('text', { nullable: true }) face!: string | null;
  @Column('bigint') number!: number;
  /** The `number` that the record had when the audience last began to see it. */
  @Column('bigint') appeared!: number;
}

export type FeedRecord = Omit<FeedRecordEntity, 'campaignId' | 'feed' | 'number' | 'appeared'>;
