import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Fate } from '../../../domain/rules/character-state.js';
import type { AccountKind } from '../../../domain/rules/verdict.js';
import type { Visibility } from '../../../domain/visibility.js';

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
  /** Both visibilities are copied from the deed in which the character died. */
  @Column('text') visibility!: Visibility;
  @Column('text') victorVisibility!: Visibility;
}
