import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Where a deed was until the event `sequence` moved it. A list that is being paged still needs it. */
@Entity('former_positions')
export class FormerPositionEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('bigint') sequence!: number;
  @Column('uuid') deedId!: string;
  @Column('text') position!: string;
}
