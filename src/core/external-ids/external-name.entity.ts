import { createHash } from 'node:crypto';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Visibility } from '../../domain/visibility.js';
import type { RecordName } from '../records/record-tables.js';

/** One `ext:<tool>:<id>` that names a record, a deed or a duel. */
@Entity('external_names')
export class ExternalNameEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('uuid') recordId!: string;
  @PrimaryColumn('integer') ordinal!: number;
  @Column('text') type!: RecordName;
  @Column('text') key!: string;
  /** True for the name of a record that was merged into this one. */
  @Column('boolean') isMerged!: boolean;
  /** With `knownTo`: who may use the name, of those who see the record. */
  @Column('text') visibility!: Visibility;
  @Column('uuid', { array: true }) knownTo!: readonly string[];
}

/** A hash, since a name in an archive may be longer than an index entry can be. */
export function toExternalKey(name: string): string {
  return createHash('sha256').update(name.slice('ext:'.length)).digest('base64url');
}
