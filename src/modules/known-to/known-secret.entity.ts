import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { RecordName } from '../../core/records/record-tables.js';

/** A character in the `knownTo` of a record, a deed or a duel, or of a part such as an alias. */
@Entity('known_secrets')
export class KnownSecretEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('uuid') id!: string;
  @PrimaryColumn('uuid') characterId!: string;
  @Column('text') type!: RecordName;
}
