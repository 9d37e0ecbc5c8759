import type { Schemas } from '../../api/types';

export type Webhook = Schemas['Webhook'];
export type ChangeType = Schemas['FeedItem']['type'];

export const FORMATS: Record<Webhook['format'], string> = {
  discord: 'A Discord channel',
  standard: 'A program of your own',
};

export const READERS: Record<Webhook['role'], string> = {
  public: 'What a guest would see',
  player: 'What every player sees',
  watcher: 'What Watchers see',
  storyteller: 'Everything, with your secrets',
};

export const CHANGE_TYPES: Record<ChangeType, string> = {
  beheading: 'Beheadings',
  duel: 'Duels',
  death: 'Deaths',
  'first-death': 'First Deaths',
  action: 'Actions and rolls',
  adjustment: 'Adjustments',
  gathering: 'The Gathering',
  prize: 'The Prize',
  character: 'Characters',
  relationship: 'Relationships',
  group: 'Groups',
  place: 'Places',
  'story-event': 'Story events',
  chronicle: 'Chronicles',
  entry: 'Entries',
  report: 'Reports',
  campaign: 'Settings',
};

/** Why a message did not arrive. Empty if it has not been tried. */
export function describeFailure({
  responseStatus,
  error,
}: Pick<Schemas['Ping'], 'responseStatus' | 'error'>): string {
  const answer = responseStatus ? `The receiver answered with status ${responseStatus}.` : '';
  return `${answer} ${error ?? ''}`.trim();
}
