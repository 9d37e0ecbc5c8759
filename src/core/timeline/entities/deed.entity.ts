import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Point } from '../../../domain/dates/point.js';
import type { StoryDate } from '../../../domain/dates/story-date.js';
import type { CharacterState, Fate } from '../../../domain/rules/character-state.js';
import type { SuppliedRolls } from '../../../domain/rules/dice/dice.js';
import type { Facts, DeedRole } from '../../../domain/rules/facts.js';
import type { Verdict, Death, AccountKind } from '../../../domain/rules/verdict.js';
import type { PlacedDeed } from '../../../domain/timeline/deed.js';
import type { Visibility } from '../../../domain/visibility.js';
import { TallyColumn } from '../../event-store/entities/tally.entity.js';
import { RecordEntity } from '../../records/record.entity.js';
import { AudienceColumn, type StoredAudience } from '../../visibility/audiences/audience-column.js';
import type { Part } from '../events/deed.events.js';

@Entity('deeds')
export class DeedEntity extends RecordEntity implements PlacedDeed {
  @Column('text') kind!: Facts['kind'];
  /** The character whom the deed is about. Hiding that character hides the deed. */
  @Column('uuid', { nullable: true }) subjectId!: string | null;
  /** The killer whom a death names, who has no part in it. */
  @Column('uuid', { nullable: true }) killerId!: string | null;
  @Column('json') facts!: Facts;
  @Column('json') date!: StoryDate;
  @Column('bigint', { nullable: true }) notBefore!: Point | null;
  @Column('uuid', { nullable: true }) after!: string | null;
  @Column('uuid', { nullable: true }) place!: string | null;
  @Column('text') seed!: string;
  @Column('json') rolls!: SuppliedRolls;
  @Column('json') slugs!: Readonly<Record<string, string>>;
  @Column('text') visibility!: Visibility;
  @Column('uuid', { array: true }) knownTo!: readonly string[];
  @Column('text') victorVisibility!: Visibility;
  @Column('boolean') override!: boolean;
  @Column('text', { nullable: true }) notes!: string | null;
  @Column('uuid', { array: true }) dies!: readonly string[];
  @Column('integer', { array: true }) games!: readonly number[];
  @Column('bigint') latest!: Point;
  @Column('bigint') point!: Point;
  @Column('text') position!: string;
  @Column('json') verdict!: Verdict;
  /** The Rules that the verdict finds broken. */
  @Column('text', { array: true }) breaches!: readonly string[];
  @Column('uuid', { array: true }) ledger!: readonly string[];
  @Column('integer') rulesetVersion!: number;
  @AudienceColumn() audience!: StoredAudience;
  @AudienceColumn() victorAudience!: StoredAudience;
  /** Who knows the victor, and that victor and victim are immortals. */
  @AudienceColumn() opponentsAudience!: StoredAudience;
  /** From whom the deed keeps nothing. */
  @AudienceColumn() wholeAudience!: StoredAudience;
  @TallyColumn() tally!: string;
}

/** One character's part in one deed, and the character's state just after it. */
@Entity('parts')
export class PartEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('uuid') deedId!: string;
  @PrimaryColumn('uuid') characterId!: string;
  @Column('text') position!: string;
  @Column('text') role!: DeedRole;
  @Column('text', { nullable: true }) landmark!: Part['landmark'];
  /** The Game that the character plays in from here on, or will once immortal. */
  @Column('integer', { nullable: true }) game!: number | null;
  @Column('json', { nullable: true }) death!: Death | null;
  @Column('json') state!: CharacterState;
  /** The Rules that the character broke in the deed. */
  @Column('text', { array: true }) breaches!: readonly string[];
}

/** A character's birth, waking and death in one row, for status, heads, lineages and the Game. */
@Entity('lives')
export class LifeEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('uuid') characterId!: string;
  /** `born`, `woke` and `ended` are positions, and NEVER for what has not happened. */
  @Column('text') born!: string;
  @Column('text') woke!: string;
  @Column('text') ended!: string;
  @Column('integer', { nullable: true }) game!: number | null;
  @Column('uuid', { nullable: true }) firstDeathId!: string | null;
  @Column('uuid', { nullable: true }) deathId!: string | null;
  @Column('text', { nullable: true }) fate!: Fate | null;
  @Column('uuid', { nullable: true }) killerId!: string | null;
  @Column('text', { nullable: true }) heirAccount!: AccountKind | null;
  @Column('uuid', { nullable: true }) heirId!: string | null;
  /** The deed that made an immortal of the character, unless that was their birth. */
  @Column('uuid', { nullable: true }) wakingId!: string | null;
  @AudienceColumn() wakingAudience!: StoredAudience;
  @AudienceColumn() deathAudience!: StoredAudience;
  @AudienceColumn() killAudience!: StoredAudience;
  @AudienceColumn() headAudience!: StoredAudience;
  @AudienceColumn() linkAudience!: StoredAudience;
  /** Whether the life has woken, and how it ended: `life:immortal:dead`, or `life:mortal:alive`. */
  @TallyColumn() tally!: string;
}

/** A deed's position until the event `sequence` moved it, for cursors older than the move. */
@Entity('former_positions')
export class FormerPositionEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('bigint') sequence!: number;
  @Column('uuid') deedId!: string;
  @Column('text') position!: string;
}

/** The tables that are projected from deed events. */
export const DEED_TABLES = [DeedEntity, PartEntity, LifeEntity, FormerPositionEntity];
