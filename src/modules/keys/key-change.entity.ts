import { Column, Entity, PrimaryColumn } from 'typeorm';

/** How a write changed the characters of a key. Keys are not in the log, so an undo reads this. */
@Entity('key_changes')
export class KeyChangeEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  /** The sequence number of one of the write's events. */
  @PrimaryColumn('bigint') sequence!: number;
  @PrimaryColumn('uuid') keyId!: string;
  @Column('json') before!: readonly string[];
  @Column('json') after!: readonly string[];
}
