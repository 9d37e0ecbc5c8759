import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { StoryDate } from '../../../domain/dates/story-date.js';
import type { AccountKind } from '../../../domain/rules/verdict.js';
import { TallyColumn } from '../../event-store/entities/tally.entity.js';

@Entity('transfers')
export class TransferEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('uuid') id!: string;
  @Column('bigint') sequence!: number;
  @Column('integer') line!: number;
  @Column('uuid') deedId!: string;
  @Column('json') date!: StoryDate;
  @Column('text') fromAccount!: AccountKind;
  @Column('uuid', { nullable: true }) fromCharacter!: string | null;
  @Column('text') toAccount!: AccountKind;
  @Column('uuid', { nullable: true }) toCharacter!: string | null;
  @Column('text') givenPool!: string;
  @Column('bigint') givenAmount!: number;
  @Column('text') receivedPool!: string;
  @Column('bigint') receivedAmount!: number;
  @Column('text') reason!: string;
  @Column('uuid', { nullable: true }) reverses!: string | null;
  /** False for a reversal, and for what it reversed until an undo reverses the reversal. */
  @Column('boolean') inForce!: boolean;
  @TallyColumn() tally!: string;
}
