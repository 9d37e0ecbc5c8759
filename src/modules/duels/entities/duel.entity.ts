import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Point } from '../../../domain/dates/point.js';
import type { StoryDate } from '../../../domain/dates/story-date.js';
import type { Visibility } from '../../../domain/visibility.js';
import type { Fighter } from '../../../domain/rules/duelling/swordplay.js';
import type { DuelRecord, Outcome, Standing } from '../duel.js';

@Entity('duels')
export class DuelEntity implements DuelRecord {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('uuid') id!: string;
  @Column('bigint') entry!: number;
  @Column('json') date!: StoryDate;
  @Column('bigint') dateFrom!: Point;
  @Column('text') seed!: string;
  @Column('text') visibility!: Visibility;
  @Column('json') fighters!: readonly Fighter[];
  @Column('uuid', { array: true }) fighterIds!: readonly string[];
  @Column('json') standing!: Standing;
  @Column('text', { nullable: true }) outcome!: Outcome | null;
  /** These deeds may have been amended or retracted since. */
  @Column('uuid', { nullable: true }) beheadingId!: string | null;
  @Column('uuid', { array: true }) adjustmentIds!: readonly string[];
  @Column('json') warnings!: readonly string[];
}
