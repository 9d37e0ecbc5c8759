import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Visibility } from '../../../domain/visibility.js';

/** An entry's `mentions` as rows, to find the entries that mention a character. */
@Entity('mentions')
export class MentionEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('uuid') entryId!: string;
  @PrimaryColumn('uuid') characterId!: string;
  @Column('text') visibility!: Visibility;
}
