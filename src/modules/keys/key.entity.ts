import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Role } from '../../core/visibility/roles.js';

/** Keys are not part of the story. They are kept out of the log, so that an archive holds none. */
@Entity('keys')
export class KeyEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('uuid') id!: string;
  @Column('bigint') entry!: number;
  @Column('text') name!: string;
  @Column('text') role!: Role;
  @Column('json') characters!: readonly string[];
  @Column('timestamptz', { nullable: true }) expiresAt!: Date | null;
  /** `KeyUsage` may know of a later use. */
  @Column('timestamptz', { nullable: true }) lastUsedAt!: Date | null;
}
