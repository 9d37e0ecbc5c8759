import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Which events hold an entry's versions, the present one too. The log has their text already. */
@Entity('entry_versions')
export class VersionEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('bigint') sequence!: number;
  @Column('uuid') entryId!: string;
}
