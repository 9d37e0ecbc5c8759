// The columns and synonyms that several types of spreadsheet have.

export const visibility = { holds: 'visibility', synonyms: ['visible to', 'seen by'] } as const;
/** The hidden records that a row names, so that another campaign hides them too. */
export const hiddenNames = { holds: 'characters' } as const;
export const storytellerNotes = {
  holds: 'prose',
  synonyms: ['storyteller', 'st', 'gm', 'dm', 'secret', 'private', 'hidden'].flatMap((whose) => [
    `${whose} notes`,
    `${whose} note`,
    `${whose}'s notes`,
    `notes (${whose})`,
  ]),
} as const;
export const holyGround = {
  holds: 'flag',
  synonyms: ['holy', 'on holy ground', 'is holy ground'],
} as const;
export const tags = { holds: 'tags', synonyms: ['tag', 'labels'] } as const;
export const sources = { holds: 'sources', synonyms: ['source', 'citation', 'citations'] } as const;
export const knownTo = { holds: 'characters', opens: 'visibility' } as const;
export const place = { holds: 'place', synonyms: ['location', 'where'] } as const;
export const notes = {
  holds: 'prose',
  synonyms: ['note', 'comment', 'comments', 'remarks'],
} as const;
export const role = { holds: 'line', synonyms: ['rank', 'position'] } as const;
export const START = ['start', 'start date', 'start year', 'since', 'began'] as const;
export const END = ['end', 'end date', 'end year', 'ended'] as const;
export const GROUP = ['group', 'clan', 'organisation', 'organization'] as const;
