import { Column, Entity, PrimaryColumn } from 'typeorm';
import { TallyColumn } from '../../core/event-store/entities/tally.entity.js';
import { RecordEntity } from '../../core/records/record.entity.js';
import {
  AudienceColumn,
  type StoredAudience,
} from '../../core/visibility/audiences/audience-column.js';
import type { Point } from '../../domain/dates/point.js';
import type { StoryDate } from '../../domain/dates/story-date.js';
import type { JsonObject } from '../../domain/json/json-object.js';
import type { CharacterKind } from '../../domain/rules/character-state.js';
import type { Visibility } from '../../domain/visibility.js';
import { TextFields } from './character-text-fields.js';

/** The order of the columns is the order of the keys in a `character.updated` event. */
@Entity('characters')
export class CharacterEntity extends RecordEntity {
  @Column('text') slug!: string;
  @Column('json', { nullable: true }) slugsByAudience!: object | null;
  @Column('json', { nullable: true }) entryByAudience!: object | null;
  @Column('text') name!: string;
  @Column('text') sortName!: string;
  @Column('text') kind!: CharacterKind;
  @Column('json') aliases!: readonly object[];
  @Column('json', { nullable: true }) born!: StoryDate | null;
  @Column('bigint') bornFrom!: Point;
  @Column('bigint') bornTo!: Point;
  /** The `knownPoint` of the birth, which lists sort and filter by. */
  @Column('bigint', { nullable: true }) bornAt!: Point | null;
  @Column('json') teachers!: readonly object[];
  @TextFields(() => Column('text', { nullable: true })) textFields?: never;
  @Column('text', { nullable: true }) storytellerNotes!: string | null;
  @Column('json', { nullable: true }) portrait!: object | null;
  @Column('json') statedSheet!: JsonObject;
  @Column('json', { nullable: true }) sheetDate!: StoryDate | null;
  @Column('json') presentAtEntry!: StoryDate;
  @Column('json') mergedFrom!: readonly object[];
  @Column('text', { nullable: true }) publicKind!: string | null;
  @Column('text') kindVisibility!: Visibility;
  @Column('text') visibility!: Visibility;
  @Column('uuid', { array: true }) knownTo!: readonly string[];
  @AudienceColumn() audience!: StoredAudience;
  /** Who sees through `publicKind`. */
  @AudienceColumn() kindAudience!: StoredAudience;
  /** Who sees the character, and does not take an immortal for a mortal. */
  @AudienceColumn() natureAudience!: StoredAudience;
  @TallyColumn() tally!: string;
}

/** Text that finds a character: a folded name or alias. */
@Entity('character_terms')
export class CharacterTermEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('uuid') characterId!: string;
  @PrimaryColumn('integer') ordinal!: number;
  @Column('text') term!: string;
  @Column('text') visibility!: Visibility;
  @Column('uuid', { array: true }) knownTo!: readonly string[];
}

/** A character's `teachers` as rows, so that a lineage can be walked both ways. */
@Entity('teachings')
export class TeachingEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('uuid') pupilId!: string;
  @PrimaryColumn('integer') ordinal!: number;
  @Column('uuid') teacherId!: string;
  @Column('json', { nullable: true }) since!: StoryDate | null;
  @Column('text') visibility!: Visibility;
  @Column('uuid', { array: true }) knownTo!: readonly string[];
  @AudienceColumn() audience!: StoredAudience;
}
