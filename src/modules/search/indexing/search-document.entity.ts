import { Column, Entity, PrimaryColumn } from 'typeorm';
import {
  AudienceColumn,
  type StoredAudience,
} from '../../../core/visibility/audiences/audience-column.js';
import type { Visibility } from '../../../domain/visibility.js';
import type { SearchType } from '../searched-texts.js';
import type { LexemesBySource } from './lexemes.js';

/**
 * The words of a record or deed that readers of one visibility know. A character with a hidden
 * alias has one document without the alias and another with it.
 */
@Entity('search_documents')
export class SearchDocumentEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  /** The record's id. */
  @PrimaryColumn('uuid') id!: string;
  @PrimaryColumn('integer') ordinal!: number;
  @Column('text') type!: SearchType;
  @Column('bigint') entry!: number;
  @Column('text') visibility!: Visibility;
  @Column('uuid', { array: true }) knownTo!: readonly string[];
  @Column('tsvector') lexemes!: string;
  /** A field can be made secret later, and a link's record renamed, with no event of this record. */
  @Column('json', { nullable: true }) lexemesBySource!: LexemesBySource | null;
  /** The holder of a role, or a report's victor. */
  @Column('uuid', { nullable: true }) characterId!: string | null;
  @AudienceColumn() audience!: StoredAudience;
}
