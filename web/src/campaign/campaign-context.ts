import { createContext, use } from 'react';
import type { CampaignClient } from '../api/client';
import type { Schemas } from '../api/types';
import type { Permissions } from './permissions';
import type { View } from './view';

export interface CampaignScope extends View {
  campaign: Schemas['Campaign'];
  /** The reader's role and characters, as `as` narrows them. */
  viewer: Schemas['CampaignViewer'];
  may: Permissions;
  /** Reads the campaign as the viewer. Writes go through `useSave`. */
  api: CampaignClient;
}

export const CampaignContext = createContext<CampaignScope | null>(null);

export function useCampaign(): CampaignScope {
  const scope = use(CampaignContext);
  if (!scope) throw new Error('useCampaign needs a campaign in the address.');
  return scope;
}
