import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Visibility } from '../../../domain/visibility.js';

/** An entry's `mentions` as rows, so that a character leads to them. */
@Entity('mentions')
export class MentionEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('uuid') entryId!: string;
  @PrimaryColumn('uuid') characterId!: string;
  @Column('text') visibility!: Visibility;
}
