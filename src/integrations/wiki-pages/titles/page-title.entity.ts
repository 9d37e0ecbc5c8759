import { Column, Entity, PrimaryColumn } from 'typeorm';
import {
  AudienceColumn,
  type StoredAudience,
} from '../../../core/visibility/audiences/audience-column.js';
import type { Visibility } from '../../../domain/visibility.js';
import type { RecordPageType } from '../page-model.js';

/** A record's preferred title. The page's final title depends on the namesakes a viewer sees. */
@Entity('page_titles')
export class PageTitleEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('uuid') id!: string;
  @Column('text') type!: RecordPageType;
  @Column('bigint') entry!: number;
  @Column('json', { nullable: true }) entryByAudience!: object | null;
  @Column('text') title!: string;
  @Column('text') key!: string;
  @Column('text') visibility!: Visibility;
  @Column('uuid', { array: true }) knownTo!: readonly string[];
  @AudienceColumn() audience!: StoredAudience;
}
