import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The hash of an API key. */
@Entity('credentials')
export class CredentialEntity {
  @PrimaryColumn('text') hash!: string;
  /** `campaignId` and `keyId` are null for the admin key. */
  @Column('uuid', { nullable: true }) campaignId!: string | null;
  @Column('uuid', { nullable: true }) keyId!: string | null;
}
