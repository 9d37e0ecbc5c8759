import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Visibility } from '../../../domain/visibility.js';
import type { RecordPageType } from '../page-model.js';

/** The title that a record claims. Whether it gets it depends on who else the viewer sees. */
@Entity('page_titles')
export class PageTitleEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('uuid') id!: string;
  @Column('text') type!: RecordPageType;
  @Column('bigint') entry!: number;
  @Column('text') title!: string;
  @Column('text') key!: string;
  /** A chronicle's, with whom it is hidden. */
  @Column('uuid', { nullable: true }) subjectId!: string | null;
  @Column('text') visibility!: Visibility;
}
