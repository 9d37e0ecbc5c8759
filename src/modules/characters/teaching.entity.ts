import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { StoryDate } from '../../domain/dates/story-date.js';
import type { Visibility } from '../../domain/visibility.js';

/** A character's `teachers` as rows, so that a lineage can be walked both ways. */
@Entity('teachings')
export class TeachingEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('uuid') pupilId!: string;
  @PrimaryColumn('integer') ordinal!: number;
  @Column('uuid') teacherId!: string;
  @Column('json', { nullable: true }) since!: StoryDate | null;
  @Column('text') visibility!: Visibility;
}
