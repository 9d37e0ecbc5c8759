import { Column, Entity, PrimaryColumn } from 'typeorm';
import {
  AudienceColumn,
  type StoredAudience,
} from '../../../core/visibility/audiences/audience-column.js';
import type { Visibility } from '../../../domain/visibility.js';
import type { SearchType } from '../searched-texts.js';
import type { FieldLexemes } from './lexemes.js';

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
  /** Which lexemes come from which field, since any field can be made secret later. */
  @Column('json', { nullable: true }) fieldLexemes!: FieldLexemes | null;
  /** For the document of a role: whose it is. */
  @Column('uuid', { nullable: true }) characterId!: string | null;
  @AudienceColumn() audience!: StoredAudience;
}
