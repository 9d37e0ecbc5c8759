import { Column, Entity } from 'typeorm';
import { TallyColumn } from '../../core/event-store/entities/tally.entity.js';
import type { Confidence } from '../../core/records/evidence.js';
import { RecordEntity } from '../../core/records/record.entity.js';
import {
  AudienceColumn,
  type StoredAudience,
} from '../../core/visibility/audiences/audience-column.js';
import type { Point } from '../../domain/dates/point.js';
import type { StoryDate } from '../../domain/dates/story-date.js';
import type { JsonObject } from '../../domain/json/json-object.js';
import type { SuppliedRolls } from '../../domain/rules/dice/dice.js';
import type { Bystander } from '../../domain/rules/facts.js';
import type { Visibility } from '../../domain/visibility.js';

@Entity('reports')
export class ReportEntity extends RecordEntity {
  @Column('uuid') victimId!: string;
  @Column('uuid', { nullable: true }) victorId!: string | null;
  @Column('boolean') victorUnknown!: boolean;
  @Column('json') partners!: readonly string[];
  @Column('json') bystanders!: readonly Bystander[];
  @Column('json') date!: StoryDate;
  @Column('bigint') dateFrom!: Point;
  @Column('uuid', { nullable: true }) placeId!: string | null;
  @Column('uuid', { nullable: true }) after!: string | null;
  @Column('boolean', { nullable: true }) holyGround!: boolean | null;
  @Column('boolean', { nullable: true }) backstory!: boolean | null;
  @Column('boolean') ranged!: boolean;
  @Column('text', { nullable: true }) notes!: string | null;
  @Column('text', { nullable: true }) seed!: string | null;
  @Column('json') rolls!: SuppliedRolls;
  @Column('json') choices!: JsonObject;
  @Column('boolean') override!: boolean;
  @Column('uuid', { nullable: true }) authorId!: string | null;
  @Column('json', { nullable: true }) confidence!: Confidence | null;
  @Column('text') visibility!: Visibility;
  @Column('uuid', { array: true }) knownTo!: readonly string[];
  @Column('text') victorVisibility!: Visibility;
  @Column('boolean') rejected!: boolean;
  @Column('uuid', { nullable: true }) beheadingId!: string | null;
  /** The id of every character and place that the report names. */
  @Column('uuid', { array: true }) named!: readonly string[];
  @AudienceColumn() audience!: StoredAudience;
  @TallyColumn() tally!: string;
}
