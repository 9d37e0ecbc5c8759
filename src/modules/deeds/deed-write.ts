/** The policy of every operation that writes to the timeline, and the ways that it can fail. */
export const DEED_WRITE = {
  allow: 'storyteller',
  dryRun: true,
  problems: [
    'timeline-conflict',
    'rule-broken',
    'impossible-deed',
    'invalid-sheet',
    'invalid-action',
    'invalid-rolls',
    'unknown-reference',
  ],
} as const;
