/** The table of everything that the API reads by id, in the order of the archive's sections. */
export const RECORD_TABLES = {
  character: 'characters',
  place: 'places',
  deed: 'deeds',
  chronicle: 'chronicles',
  entry: 'entries',
  report: 'reports',
  duel: 'duels',
  'story-event': 'story_events',
  relationship: 'relationships',
  group: 'groups',
} as const;

/** Also the first part of the type of each of the record's events. */
export type RecordName = keyof typeof RECORD_TABLES;

export const RECORD_NAMES = Object.keys(RECORD_TABLES) as RecordName[];
