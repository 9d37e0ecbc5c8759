import type { Schemas } from '../api/types';

/** What the app offers. The service decides what is allowed. */
export interface Permissions {
  /** Whether the replies are a Storyteller's, with every secret in them. */
  seesSecrets: boolean;
  /** To change anything in the campaign. */
  manage: boolean;
  /** To write chronicles, entries and reports. */
  chronicle: boolean;
  /** To read the history, which for other roles than the Storyteller holds their own writes. */
  readHistory: boolean;
  /** To act and fight as this character, and to change their biography, portrait and diary. */
  play: (character: { id: string }) => boolean;
}

/** While `isPreview`, the Storyteller reads as someone else, and a write would not be that reader's. */
export function permissionsOf(
  { role, characters }: Schemas['CampaignViewer'],
  isPreview: boolean,
): Permissions {
  const manage = role === 'storyteller' && !isPreview;
  return {
    seesSecrets: role === 'storyteller',
    manage,
    chronicle: manage || (role === 'watcher' && !isPreview),
    readHistory: role !== 'guest' && !isPreview,
    play: ({ id }) => manage || (!isPreview && characters.some((own) => own.id === id)),
  };
}
