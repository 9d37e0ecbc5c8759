import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Role } from '../../visibility/roles.js';
import type { RevisionCause } from './revision-header.js';
import type { OutlineGroup } from './revision-outline.js';

/** The events that one write appended. Every event is in exactly one revision. */
@Entity('revisions')
export class RevisionEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('uuid') id!: string;
  @Column('bigint') firstSequence!: number;
  @Column('bigint') lastSequence!: number;
  @Column('timestamptz') recordedAt!: Date;
  /** The id of the key that wrote it, or `admin`. */
  @Column('text') author!: string;
  /** Null, like the role, if release 0.1.0 wrote it with a campaign's key. */
  @Column('text', { nullable: true }) authorName!: string | null;
  @Column('text', { nullable: true }) authorRole!: Role | null;
  @Column('text', { nullable: true }) actingFor!: string | null;
  @Column('json', { nullable: true }) cause!: RevisionCause | null;
  @Column('json') outline!: readonly OutlineGroup[];
}
