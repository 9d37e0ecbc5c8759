import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { RecordName } from '../../../core/records/record-tables.js';
import {
  AudienceColumn,
  type StoredAudience,
} from '../../../core/visibility/audiences/audience-column.js';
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
  @Column('text') visibility!: Visibility;
  @Column('uuid', { array: true }) knownTo!: readonly string[];
  @Column('tsvector') lexemes!: string;
  @AudienceColumn() audience!: StoredAudience;
}
