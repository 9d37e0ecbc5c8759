import { Column, PrimaryColumn } from 'typeorm';
import type { ExternalIds, Fields } from '../../domain/annotations.js';

/** The columns that the table of every record and deed begins with. */
export abstract class RecordEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('uuid') id!: string;
  @Column('bigint') entry!: number;
  @Column('json') tags!: readonly string[];
  @Column('json') sources!: readonly string[];
  @Column('json') fields!: Fields;
  @Column('json') externalIds!: ExternalIds;
}
