import { createHash } from 'node:crypto';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { toMatchKey } from '../../domain/annotations.js';
import type { RecordName } from '../records/record-tables.js';

/** Two keys of this size fit well within PostgreSQL's limit on an index entry. */
const MAX_KEY_BYTES = 512;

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

/** The match key of a text, or that key's hash if it is too long to be indexed. */
export function toIndexKey(written: string): string {
  const key = toMatchKey(written);
  if (Buffer.byteLength(key) <= MAX_KEY_BYTES) return key;
  // A match key has no capitals, so no text's own key equals a hashed one.
  return `SHA256:${createHash('sha256').update(key).digest('hex')}`;
}
