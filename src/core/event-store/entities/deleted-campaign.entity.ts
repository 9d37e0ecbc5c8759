import { Column, Entity } from 'typeorm';
import { CampaignEntity } from './campaign.entity.js';

/**
 * A deleted campaign's row, until it is restored or erased. Every request, write, feed and webhook
 * starts from `campaigns`, so moving the row here hides the campaign's other rows and frees its slug.
 */
@Entity('deleted_campaigns')
export class DeletedCampaignEntity extends CampaignEntity {
  @Column('timestamptz') deletedAt!: Date;
}
