import sql from 'sql-template-tag';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Period } from '../characters/character.entity.js';
import type { Visibility } from '../../domain/visibility.js';

/** One Watcher's time on a chronicle. */
export interface Watch extends Period {
  readonly character: string;
}

@Entity('chronicles')
export class ChronicleEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('uuid') id!: string;
  @Column('bigint') entry!: number;
  @Column('text') slug!: string;
  @Column('text') title!: string;
  @Column('text') sortName!: string;
  @Column('uuid') subjectId!: string;
  @Column('json') watchers!: readonly Watch[];
  @Column('text') visibility!: Visibility;
}

/** A chronicle as the log holds it. */
export type ChronicleRecord = Omit<ChronicleEntity, 'campaignId' | 'sortName'>;

/** The columns of the chronicle `c` that make a `ChronicleRecord`. */
export const CHRONICLE_RECORD = sql`
  c.id, c.entry, c.slug, c.title, c.subject_id, c.watchers, c.visibility`;
