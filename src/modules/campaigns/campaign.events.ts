import { omit } from 'es-toolkit';
import { z } from 'zod';
import type { CampaignEntity } from '../../core/event-store/entities/campaign.entity.js';
import { ENFORCEMENTS } from '../../domain/rules/three-rules.js';
import { anyObject, date, exactly, flag, list, text } from '../../domain/schemas.js';

/** The campaign's id is left out of its events, so that a log can be restored into another campaign. */
export type CampaignSettings = Omit<CampaignEntity, 'id' | 'sequence' | 'sortName'>;

export function settingsOf(campaign: CampaignEntity): CampaignSettings {
  return omit(campaign, ['id', 'sequence', 'sortName']);
}

const settingsSchema = exactly<CampaignSettings>()(
  z.strictObject({
    slug: text,
    name: text,
    ruleset: text,
    options: anyObject,
    enforcement: z.enum(ENFORCEMENTS),
    public: flag,
    openSheets: flag,
    secretFields: list(text),
    present: date.nullable(),
    createdAt: text,
  }),
);

export const campaignEventSchema = z.object({
  type: z.literal(['campaign.created', 'campaign.updated']),
  data: settingsSchema,
});

export type CampaignEvent = z.infer<typeof campaignEventSchema>;
