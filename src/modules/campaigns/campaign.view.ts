import { toDateView } from '../../core/api/fields/date.js';
import type { Campaign } from './campaign.dto.js';
import type { CampaignSettings } from './campaign.events.js';

export function toCampaignView(id: string, settings: CampaignSettings): Campaign {
  const { slug, name, ruleset, options, enforcement, openSheets, createdAt } = settings;
  const identity = { id, slug, name, ruleset, options, enforcement };
  const present = toDateView(settings.present);
  return { ...identity, public: settings.public, openSheets, present, createdAt };
}
