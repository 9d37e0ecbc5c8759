import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A key's hash. */
@Entity('credentials')
export class CredentialEntity {
  @PrimaryColumn('text') hash!: string;
  /** Both are null for the admin key. */
  @Column('uuid', { nullable: true }) campaignId!: string | null;
  @Column('uuid', { nullable: true }) keyId!: string | null;
}
