import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Point } from '../../../domain/dates/point.js';
import type { StoryDate } from '../../../domain/dates/story-date.js';
import type { SuppliedRolls } from '../../../domain/rules/dice/dice.js';
import type { Facts } from '../../../domain/rules/facts.js';
import type { Verdict } from '../../../domain/rules/verdict.js';
import type { PlacedDeed } from '../../../domain/timeline/deed.js';
import type { Visibility } from '../../../domain/visibility.js';
import { TallyColumn } from '../../event-store/entities/tally.entity.js';

@Entity('deeds')
export class DeedEntity implements PlacedDeed {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('uuid') id!: string;
  @Column('bigint') entry!: number;
  @Column('text') kind!: Facts['kind'];
  /** The character whom the deed is about. Hiding that character hides the deed. */
  @Column('uuid', { nullable: true }) subjectId!: string | null;
  @Column('json') facts!: Facts;
  @Column('json') date!: StoryDate;
  @Column('bigint', { nullable: true }) notBefore!: Point | null;
  @Column('uuid', { nullable: true }) after!: string | null;
  @Column('uuid', { nullable: true }) place!: string | null;
  @Column('text') seed!: string;
  @Column('json') rolls!: SuppliedRolls;
  @Column('json') slugs!: Readonly<Record<string, string>>;
  @Column('text') visibility!: Visibility;
  @Column('text') victorVisibility!: Visibility;
  @Column('boolean') override!: boolean;
  @Column('text', { nullable: true }) notes!: string | null;
  @Column('uuid', { array: true }) dies!: readonly string[];
  @Column('integer', { array: true }) games!: readonly number[];
  @Column('bigint') latest!: Point;
  @Column('bigint') point!: Point;
  @Column('text') position!: string;
  @Column('json') verdict!: Verdict;
  @Column('uuid', { array: true }) ledger!: readonly string[];
  @Column('integer') rulesetVersion!: number;
  @TallyColumn() tally!: string;
}
