import { dayOf, type StoryDate } from '../dates/story-date.js';
import type { CampaignRow } from '../log/tables/campaign.table.js';

/** The date that the Storyteller set, or else today. */
export function presentOf({ present }: CampaignRow): StoryDate {
  return present ?? dayOf(new Date());
}
