import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Visibility } from '../../../domain/visibility.js';

/** In the order in which they are listed when they match equally well. */
export const RECORD_TYPES = ['character', 'place', 'chronicle', 'entry'] as const;

export type RecordType = (typeof RECORD_TYPES)[number];

/**
 * The words of a record that readers of one visibility know. A character with a hidden alias has
 * one document without it and another with it.
 */
@Entity('search_documents')
export class SearchDocumentEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  /** The record's, as is `entry`. */
  @PrimaryColumn('uuid') id!: string;
  @PrimaryColumn('integer') ordinal!: number;
  @Column('text') type!: RecordType;
  @Column('bigint') entry!: number;
  /** Of a chronicle. */
  @Column('uuid', { nullable: true }) subjectId!: string | null;
  /** Of an entry. */
  @Column('uuid', { nullable: true }) chronicleId!: string | null;
  @Column('text') visibility!: Visibility;
  @Column('tsvector') lexemes!: string;
}
