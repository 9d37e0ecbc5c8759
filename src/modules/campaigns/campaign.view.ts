import { toDateView } from '../../core/api/fields/date.js';
import type { Viewer } from '../../core/visibility/viewer.js';
import type { Campaign } from './campaign.dto.js';
import type { CampaignSettings } from './campaign.events.js';

export function toCampaignView(
  id: string,
  settings: CampaignSettings,
  viewer: Viewer | null,
): Campaign {
  const { slug, name, ruleset, options, enforcement, openSheets, createdAt } = settings;
  const identity = { id, slug, name, ruleset, options, enforcement };
  const present = toDateView(settings.present);
  const secretFields = viewer?.reads('secretFields') ? settings.secretFields : [];
  return { ...identity, public: settings.public, openSheets, secretFields, present, createdAt };
}
