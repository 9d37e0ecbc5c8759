import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Role } from '../../core/visibility/roles.js';

/** The right to one key, for whoever has the token with this hash. Like keys, it is not in the log. */
@Entity('invites')
export class InviteEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('uuid') id!: string;
  @Column('text') hash!: string;
  @Column('text') name!: string;
  @Column('text') role!: Role;
  @Column('json') characters!: readonly string[];
  @Column('text') createdAt!: string;
  @Column('timestamptz') expiresAt!: Date;
  @Column('timestamptz', { nullable: true }) keyExpiresAt!: Date | null;
  /** An accepted invite stays until it expires, so that a retry finds its stored reply. */
  @Column('boolean') isAccepted!: boolean;
}
