import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { RecordName } from '../records/record-tables.js';

/** One tag or field of a record or a deed, for filtering and counting. */
@Entity('annotations')
export class AnnotationEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('uuid') recordId!: string;
  @PrimaryColumn('integer') ordinal!: number;
  @Column('text') type!: RecordName;
  /** The index key of a field's name. Null for a tag. */
  @Column('text', { nullable: true }) name!: string | null;
  /** The index key of `label`. */
  @Column('text') value!: string;
  /** False for a number or a flag. */
  @Column('boolean') isText!: boolean;
  /** The tag or the field's value, as it was written. */
  @Column('text') label!: string;
}
