import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('remembered_replies')
export class RememberedReplyEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('text') id!: string;
  @Column('text') fingerprint!: string;
  @Column('text') sealed!: string;
  @Column('timestamptz') createdAt!: Date;
}
