import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The encrypted reply to a write that had an idempotency key. */
@Entity('remembered_replies')
export class IdempotentReplyEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('text') id!: string;
  @Column('text') fingerprint!: string;
  @Column('text') sealed!: string;
  @Column('timestamptz') createdAt!: Date;
}
