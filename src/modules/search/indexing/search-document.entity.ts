import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { RecordName } from '../../../core/records/record-tables.js';
import type { Visibility } from '../../../domain/visibility.js';

/**
 * The words of a record that readers of one visibility know. A character with a hidden alias has
 * one document without the alias and another with it.
 */
@Entity('search_documents')
export class SearchDocumentEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  /** The record's id. */
  @PrimaryColumn('uuid') id!: string;
  @PrimaryColumn('integer') ordinal!: number;
  @Column('text') type!: RecordName;
  @Column('bigint') entry!: number;
  /** Set for a chronicle, which is hidden along with its subject. */
  @Column('uuid', { nullable: true }) subjectId!: string | null;
  /** Set for an entry, which is hidden along with its chronicle. */
  @Column('uuid', { nullable: true }) chronicleId!: string | null;
  @Column('text') visibility!: Visibility;
  @Column('uuid', { array: true }) knownTo!: readonly string[];
  @Column('tsvector') lexemes!: string;
}
