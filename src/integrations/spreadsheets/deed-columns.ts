import {
  hiddenNames,
  holyGround,
  knownTo,
  notes,
  place,
  sources,
  tags,
  visibility,
} from './common-columns.js';

/** What a file of characters and a file of deaths both say of a death. */
export const DEATH_COLUMNS = {
  died: {
    holds: 'date',
    synonyms: ['death', 'death date', 'death year', 'date of death', 'year of death', 'dod'],
  },
  causeOfDeath: { holds: 'reason', synonyms: ['cause', 'death cause', 'manner of death'] },
  placeOfDeath: { holds: 'place', synonyms: ['death place'] },
  // A column headed "killer" often holds words such as "Disease", and so has to be mapped.
  killedBy: { holds: 'character', synonyms: ['slain by', 'murdered by'] },
  deathKind: { holds: 'ending' },
} as const;

const { died, placeOfDeath } = DEATH_COLUMNS;
const DATE = ['date', 'year', 'when'] as const;
const character = {
  holds: 'character',
  required: true,
  synonyms: ['name', 'person', 'victim', 'who'],
} as const;

/** The columns of the types whose rows are deeds, in the order of an export. */
export const DEED_COLUMNS = {
  beheadings: {
    victim: {
      holds: 'character',
      required: true,
      synonyms: ['loser', 'beheaded', 'killed', 'slain'],
    },
    victor: {
      holds: 'character',
      synonyms: [
        'killed by',
        'killer',
        'winner',
        'beheaded by',
        'slain by',
        'taken by',
        'slayer',
        'defeated by',
      ],
    },
    date: { holds: 'date', synonyms: ['year', 'when', 'date of death'] },
    place,
    holyGround,
    partners: { holds: 'characters', synonyms: ['partner', 'accomplices', 'helped by'] },
    notes,
    visibility,
    victorVisibility: { holds: 'visibility', of: 'victor' },
    bystanders: { holds: 'characters' },
    ranged: { holds: 'flag' },
    override: { holds: 'flag' },
    tags,
    sources,
    knownTo,
    hiddenNames,
  },
  deaths: {
    character,
    ...DEATH_COLUMNS,
    died: { ...died, synonyms: [...died.synonyms, ...DATE] },
    placeOfDeath: { ...place, synonyms: [...placeOfDeath.synonyms, 'place', ...place.synonyms] },
    notes,
    visibility,
    killerVisibility: { holds: 'visibility', of: 'killedBy' },
    tags,
    sources,
    knownTo,
    hiddenNames,
  },
  'first-deaths': {
    character,
    firstDeath: { holds: 'date', synonyms: DATE },
    place,
    manner: { holds: 'reason', synonyms: ['cause', 'cause of death', 'manner of death'] },
    violent: { holds: 'flag' },
    notes,
    visibility,
    tags,
    sources,
    knownTo,
    hiddenNames,
  },
} as const;
