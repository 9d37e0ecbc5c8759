import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Visibility } from '../../domain/visibility.js';
import type { RecordName } from '../records/record-tables.js';

/**
 * A name, alias, slug or merged id that a record had at one of its events. No row is ever removed,
 * so a link that was written before its record was made still finds it after a rename.
 */
@Entity('link_names')
export class LinkNameEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('uuid') id!: string;
  @PrimaryColumn('bigint') sequence!: number;
  /** Made by `toLinkKey`, or an id. */
  @PrimaryColumn('text') key!: string;
  @Column('text') type!: RecordName;
  /** Set if the key was that of the record's name: the record's visibility at the time. */
  @Column('text', { nullable: true }) nameVisibility!: Visibility | null;
}

/** A link in the prose of a record or deed. It has a row for its name, and one for a bound id. */
@Entity('prose_links')
export class ProseLinkEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  /** The id of the record or deed that has the link. */
  @PrimaryColumn('uuid') id!: string;
  @PrimaryColumn('integer') ordinal!: number;
  @Column('text') type!: RecordName;
  @Column('bigint') entry!: number;
  @Column('text') key!: string;
  /** The link's binding and name, as they are stored. */
  @Column('text') head!: string;
  /** True if the link is only in passages or in the Storyteller's notes. */
  @Column('boolean') secret!: boolean;
}
