import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Lens } from './feeds.repository.js';
import type { RecordType, Subject } from './feed-subjects.sql.js';

// This comes first so that erasing a campaign takes it first, and so waits for a refresh under way.
/** One audience's feed. */
@Entity('feeds')
export class FeedEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('text') name!: string;
  /** How far through the log it has got. */
  @Column('bigint') sequence!: number;
  /** Null until its first refresh. */
  @Column('json', { nullable: true }) lens!: Lens | null;
  /** The last number that it gave out. */
  @Column('bigint') counter!: number;
  /** Null while it is not in use. Only SQL reads it, by the database's clock. */
  @Column('timestamptz', { nullable: true }) leasedUntil?: Date | null;
}

/** The last that a feed has said of a record. What it never showed has no row. */
@Entity('feed_records')
export class FeedRecordEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('text') feed!: string;
  @PrimaryColumn('text') subject!: Subject;
  @PrimaryColumn('uuid') id!: string;
  @Column('text') type!: RecordType;
  @Column('text', { nullable: true }) slug!: string | null;
  @Column('bigint') entry!: number;
  /** Of the record as the audience reads it; null once they no longer do. */
  @Column('text', { nullable: true }) fingerprint!: string | null;
  /** Of as much of it as other records depend on. */
  @Column('text', { nullable: true }) face!: string | null;
  @Column('bigint') number!: number;
}

export type Noted = Omit<FeedRecordEntity, 'campaignId' | 'feed' | 'number'>;
