import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Points to each event that holds a version of an entry, so that no text is stored twice. */
@Entity('entry_versions')
export class EntryVersionEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('bigint') sequence!: number;
  @Column('uuid') entryId!: string;
}
