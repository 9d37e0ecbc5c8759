import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { StoryDate } from '../../../domain/dates/story-date.js';
import type { Enforcement } from '../../../domain/rules/three-rules.js';

/** A write locks this row, which gives the campaign's log one gapless order. */
@Entity('campaigns')
export class CampaignEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') slug!: string;
  @Column('text') name!: string;
  @Column('text') sortName!: string;
  @Column('text') ruleset!: string;
  @Column('json') options!: object;
  @Column('text') enforcement!: Enforcement;
  @Column('boolean') public!: boolean;
  @Column('boolean') openSheets!: boolean;
  @Column('json') secretFields!: readonly string[];
  @Column('json', { nullable: true }) present!: StoryDate | null;
  @Column('text') createdAt!: string;
  /** The sequence number of the campaign's last event. */
  @Column('bigint') sequence!: number;
}
