import { Column, Entity, PrimaryColumn } from 'typeorm';
import { RecordEntity } from '../../core/records/record.entity.js';
import {
  AudienceColumn,
  type StoredAudience,
} from '../../core/visibility/audiences/audience-column.js';
import type { Point } from '../../domain/dates/point.js';
import type { StoryDate } from '../../domain/dates/story-date.js';
import type { JsonObject } from '../../domain/json/json-object.js';
import type { Fighter } from '../../domain/rules/duelling/swordplay.js';
import type { Roll, Step } from '../../domain/rules/verdict.js';
import type { Visibility } from '../../domain/visibility.js';
import type { DuelState, ExchangeKind, ExchangeRecord, Outcome } from './duel.events.js';

export type DuelRecord = Omit<
  DuelEntity,
  'campaignId' | 'dateFrom' | 'isChallenge' | 'proposedPlaceId' | 'audience'
>;

@Entity('duels')
export class DuelEntity extends RecordEntity {
  @Column('json') date!: StoryDate;
  @Column('bigint') dateFrom!: Point;
  @Column('text') seed!: string;
  @Column('text') visibility!: Visibility;
  @Column('uuid', { array: true }) knownTo!: readonly string[];
  @Column('json') fighters!: readonly Fighter[];
  /** A merge of characters updates these ids, but not the ids in `fighters`. */
  @Column('uuid', { array: true }) fighterIds!: readonly string[];
  @Column('json') standing!: DuelState;
  @Column('boolean') isChallenge!: boolean;
  /** A challenge's place. Once a duel has opened, its exchanges name its places. */
  @Column('uuid', { nullable: true }) proposedPlaceId!: string | null;
  /** Null until the duel ends. */
  @Column('text', { nullable: true }) outcome!: Outcome | null;
  /** The beheading and the adjustments may have been amended or retracted since the duel ended. */
  @Column('uuid', { nullable: true }) beheadingId!: string | null;
  @Column('uuid', { array: true }) adjustmentIds!: readonly string[];
  @Column('json') warnings!: readonly string[];
  @AudienceColumn() audience!: StoredAudience;
}

@Entity('exchanges')
export class ExchangeEntity implements ExchangeRecord {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('uuid') duelId!: string;
  @PrimaryColumn('integer') number!: number;
  @Column('integer') round!: number;
  @Column('text') kind!: ExchangeKind;
  @Column('uuid', { nullable: true }) characterId!: string | null;
  @Column('text', { nullable: true }) move!: string | null;
  @Column('uuid', { nullable: true }) targetId!: string | null;
  @Column('json') details!: JsonObject;
  @Column('uuid', { nullable: true }) placeId!: string | null;
  @Column('json') rolls!: Readonly<Record<string, Roll>>;
  @Column('json') steps!: readonly Step[];
  @Column('json') warnings!: readonly string[];
}

/** A character's place in an open duel. The table allows each character only one row. */
@Entity('engagements')
export class EngagementEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('uuid') duelId!: string;
  @PrimaryColumn('uuid') characterId!: string;
}
