import { Column, Entity, PrimaryColumn } from 'typeorm';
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
  /** A chronicle's subject, with whom its page is hidden. */
  @Column('uuid', { nullable: true }) subjectId!: string | null;
  @Column('text') visibility!: Visibility;
  @Column('uuid', { array: true }) knownTo!: readonly string[];
}
