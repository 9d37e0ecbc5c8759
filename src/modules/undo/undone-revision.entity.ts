import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A revision that is taken back at present. `isUndone` tests an event against this table. */
@Entity('undone_revisions')
export class UndoneRevisionEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('uuid') id!: string;
  @Column('bigint') firstSequence!: number;
  @Column('bigint') lastSequence!: number;
}
