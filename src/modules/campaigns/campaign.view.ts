import { toDateView } from '../../core/api/fields/date.js';
import { CACHE_VARIANT } from '../../core/api/graphql/cache-keys.js';
import type { Campaign } from './campaign.dto.js';
import type { CampaignSettings } from './campaign.events.js';

export function toCampaignView(
  id: string,
  settings: CampaignSettings,
  readsSecretFields: boolean,
): Campaign {
  const { slug, name, ruleset, options, enforcement, openSheets, createdAt } = settings;
  const identity = { id, slug, name, ruleset, options, enforcement };
  const present = toDateView(settings.present);
  const secrets = readsSecretFields
    ? { secretFields: settings.secretFields, [CACHE_VARIANT]: 'secrets' }
    : { secretFields: [] };
  return { ...identity, public: settings.public, openSheets, ...secrets, present, createdAt };
}
