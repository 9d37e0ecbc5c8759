import { Column, Entity, PrimaryColumn } from 'typeorm';

/**
 * A deed's position until the event `sequence` moved it, for cursors that are older than the move.
 */
@Entity('former_positions')
export class FormerPositionEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('bigint') sequence!: number;
  @Column('uuid') deedId!: string;
  @Column('text') position!: string;
}
