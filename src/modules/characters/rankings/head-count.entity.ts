import { Column, Entity, PrimaryColumn } from 'typeorm';

/** How many heads each audience knows a character to have taken. A trigger on `lives` keeps it. */
@Entity('head_counts')
export class HeadCountEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  /** A character who has taken no head has no row. */
  @PrimaryColumn('uuid') characterId!: string;
  /** The character's `entry`, which orders ties. */
  @Column('bigint') entry!: number;
  @Column('integer') publicHeads!: number;
  @Column('integer') watchersHeads!: number;
  @Column('integer') storytellerHeads!: number;
}
