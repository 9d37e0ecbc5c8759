import type { CampaignEntity } from '../../core/event-store/entities/campaign.entity.js';

/** The body of a request to a webhook of the `standard` format. */
export interface WebhookPayload {
  readonly type: string;
  readonly timestamp: Date;
  readonly campaign: Pick<CampaignEntity, 'id' | 'slug' | 'name'>;
  readonly data: object;
}

export function toPayload({ campaign, type, timestamp, data }: WebhookPayload): WebhookPayload {
  const { id, slug, name } = campaign;
  return { type, timestamp, campaign: { id, slug, name }, data };
}
