import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { RevisionHeader } from '../revisions/revision-header.js';

@Entity('events')
export class EventEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('bigint') sequence!: number;
  @Column('text') type!: string;
  @Column('integer') version!: number;
  @Column('timestamptz') recordedAt!: Date;
  /** The id of the key that wrote the event, or `admin`. */
  @Column('text') author!: string;
  /** Set on the first event of a revision, except in what release 0.1.0 wrote. */
  @Column('json', { nullable: true }) revision?: RevisionHeader | null;
  @Column('json') data!: object;
}
