import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { ReferenceKind } from '../../../core/references/reference-map.js';
import type { Visibility } from '../../../domain/visibility.js';

/** The kinds of record among which duplicates are looked for. */
export const SPELLED_KINDS: readonly ReferenceKind[] = ['character', 'place', 'group'];

/** The `Spelling` of a record's name or of one of its aliases, so that an index finds those near it. */
@Entity('spellings')
export class SpellingEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  /** The record's id. */
  @PrimaryColumn('uuid') id!: string;
  /** 0 for the name. */
  @PrimaryColumn('integer') ordinal!: number;
  @Column('text') type!: ReferenceKind;
  @Column('bigint') entry!: number;
  @Column('text') forwards!: string;
  @Column('text') backwards!: string;
  @Column('text') visibility!: Visibility;
  @Column('uuid', { array: true }) knownTo!: readonly string[];
}
