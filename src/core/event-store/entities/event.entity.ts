import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('events')
export class EventEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('bigint') sequence!: number;
  @Column('text') type!: string;
  @Column('integer') version!: number;
  @Column('timestamptz') recordedAt!: Date;
  /** The id of the key that wrote the event, or `admin`. */
  @Column('text') author!: string;
  @Column('json') data!: object;
}
