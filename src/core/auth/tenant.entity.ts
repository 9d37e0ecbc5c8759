import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A platform's user, whose key makes campaigns and is a Storyteller in them. */
@Entity('tenants')
export class TenantEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') name!: string;
  @Column('integer', { nullable: true }) maxCampaigns!: number | null;
  @Column('text') keyHash!: string;
  @Column('text') createdAt!: string;
}

/** Says whose a campaign is. It is kept out of the log, so that an archive cannot choose an owner. */
@Entity('campaign_owners')
export class CampaignOwnerEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @Column('uuid') tenantId!: string;
}
