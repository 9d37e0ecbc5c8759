import type { FieldValue } from '../../domain/annotations.js';
import { textFieldsHolding } from '../../modules/characters/character-text-fields.js';
import type { SpreadsheetType } from '../import-export/import-export.dto.js';
import type { CellValues, Column } from './cell-kinds.js';

const visibility = { holds: 'visibility', synonyms: ['visible to', 'seen by'] } as const;
/** The hidden records that a row names, so that another campaign hides them too. */
const hiddenNames = { holds: 'characters' } as const;
const storytellerNotes = {
  holds: 'prose',
  synonyms: ['storyteller', 'st', 'gm', 'dm', 'secret', 'private', 'hidden'].flatMap((whose) => [
    `${whose} notes`,
    `${whose} note`,
    `${whose}'s notes`,
    `notes (${whose})`,
  ]),
} as const;
const holyGround = {
  holds: 'flag',
  synonyms: ['holy', 'on holy ground', 'is holy ground'],
} as const;
const tags = { holds: 'tags', synonyms: ['tag', 'labels'] } as const;
const sources = { holds: 'sources', synonyms: ['source', 'citation', 'citations'] } as const;
const knownTo = { holds: 'characters', opens: 'visibility' } as const;
const place = { holds: 'place', synonyms: ['location', 'where'] } as const;
const notes = { holds: 'prose', synonyms: ['note', 'comment', 'comments', 'remarks'] } as const;
const role = { holds: 'line', synonyms: ['rank', 'position'] } as const;
const START = ['start', 'start date', 'start year', 'since', 'began'] as const;
const END = ['end', 'end date', 'end year', 'ended'] as const;
const GROUP = ['group', 'clan', 'organisation', 'organization'] as const;

/** Each type's columns, in the order of an export. */
export const COLUMNS = {
  characters: {
    name: { holds: 'name', required: true, synonyms: ['character', 'character name', 'immortal'] },
    slug: { holds: 'slug' },
    kind: { holds: 'kind' },
    aliases: { holds: 'aliases', synonyms: ['alias', 'aka', 'also known as', 'other names'] },
    born: {
      holds: 'date',
      synonyms: ['birth', 'birth date', 'birth year', 'date of birth', 'year of birth', 'dob'],
    },
    firstDeath: { holds: 'date', synonyms: ['first death date', 'first died', '1st death'] },
    teachers: { holds: 'characters', synonyms: ['teacher', 'mentor', 'mentors', 'taught by'] },
    ...textFieldsHolding('line'),
    tags,
    ...textFieldsHolding('prose'),
    visibility,
    publicKind: { holds: 'publicKind', synonyms: ['passes as'] },
    kindVisibility: { holds: 'visibility', of: 'publicKind' },
    firstDeathVisibility: { holds: 'visibility', of: 'firstDeath' },
    died: {
      holds: 'date',
      synonyms: ['death', 'death date', 'death year', 'date of death', 'year of death', 'dod'],
    },
    causeOfDeath: { holds: 'reason', synonyms: ['cause', 'death cause', 'manner of death'] },
    placeOfDeath: { holds: 'place', synonyms: ['death place'] },
    // A column headed "killer" often holds words such as "Disease", and so has to be mapped.
    killedBy: { holds: 'character', synonyms: ['slain by', 'murdered by'] },
    deathKind: { holds: 'ending' },
    deathVisibility: { holds: 'visibility', of: 'died' },
    killerVisibility: { holds: 'visibility', of: 'killedBy' },
    groups: {
      holds: 'groups',
      synonyms: [...GROUP, 'clans', 'organisations', 'organizations', 'member of'],
    },
    sources,
    knownTo,
    storytellerNotes,
    hiddenNames,
  },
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
    tags,
    sources,
    knownTo,
    hiddenNames,
  },
  teachers: {
    pupil: { holds: 'character', required: true, synonyms: ['student', 'apprentice'] },
    teacher: {
      holds: 'characters',
      required: true,
      synonyms: ['teachers', 'mentor', 'master', 'taught by'],
    },
    from: { holds: 'date', synonyms: ['start', 'start date', 'since', 'year'] },
    to: { holds: 'date', synonyms: ['end', 'end date', 'until'] },
    visibility,
    knownTo,
    hiddenNames,
  },
  places: {
    name: { holds: 'place', required: true, synonyms: ['place', 'place name', 'location'] },
    holyGround,
    latitude: { holds: 'latitude', synonyms: ['lat'] },
    longitude: { holds: 'longitude', synonyms: ['lon', 'long', 'lng'] },
    slug: { holds: 'slug' },
    visibility,
    parent: { holds: 'place', synonyms: ['within', 'part of', 'located in'] },
    aliases: { holds: 'aliases', synonyms: ['alias', 'aka', 'also known as', 'other names'] },
    tags,
    sources,
    knownTo,
    hiddenNames,
  },
  entries: {
    subject: { holds: 'character', required: true, synonyms: ['character', 'immortal', 'about'] },
    title: { holds: 'line', synonyms: ['heading', 'headline'] },
    body: { holds: 'prose', synonyms: ['text', 'entry', 'content'] },
    date: { holds: 'date', synonyms: ['year', 'when'] },
    author: { holds: 'character', synonyms: ['watcher', 'written by'] },
    confidence: { holds: 'confidence', synonyms: ['certainty'] },
    visibility,
    authorVisibility: { holds: 'visibility', of: 'author' },
    place,
    tags,
    sources,
    knownTo,
    hiddenNames,
  },
  relationships: {
    character: {
      holds: 'character',
      required: true,
      synonyms: ['name', 'person', 'source', 'character 1', 'character a', 'person 1', 'person a'],
    },
    type: {
      holds: 'line',
      required: true,
      synonyms: ['relationship', 'relation', 'relationship type', 'relation type', 'is'],
    },
    other: {
      holds: 'character',
      required: true,
      synonyms: [
        'other character',
        'related to',
        'of',
        'with',
        'target',
        'character 2',
        'character b',
        'person 2',
        'person b',
      ],
    },
    inverseType: { holds: 'line', synonyms: ['inverse', 'reverse'] },
    from: { holds: 'date', synonyms: [...START, 'year', 'date'] },
    to: { holds: 'date', synonyms: [...END, 'until'] },
    notes,
    visibility,
    tags,
    sources: { holds: 'sources', synonyms: ['citation', 'citations'] },
    knownTo,
    hiddenNames,
  },
  'story-events': {
    title: {
      holds: 'line',
      required: true,
      synonyms: ['event', 'event name', 'name', 'what', 'headline'],
    },
    type: { holds: 'line', synonyms: ['event type', 'kind', 'category'] },
    date: { holds: 'date', synonyms: [...START, 'year', 'when', 'from'] },
    until: { holds: 'date', synonyms: [...END, 'to'] },
    place,
    people: {
      holds: 'characters',
      synonyms: [
        'person',
        'character',
        'characters',
        'participant',
        'participants',
        'who',
        'attendees',
      ],
    },
    role,
    body: { holds: 'prose', synonyms: ['description', 'details', 'summary', 'text'] },
    visibility,
    personVisibility: { holds: 'visibility', of: 'people' },
    personKnownTo: { holds: 'characters', opens: 'personVisibility' },
    eventKey: { holds: 'line' },
    tags,
    sources,
    knownTo,
    storytellerNotes,
    hiddenNames,
  },
  groups: {
    name: {
      holds: 'group',
      required: true,
      synonyms: [...GROUP, 'group name', 'faction', 'dynasty', 'house', 'family'],
    },
    slug: { holds: 'slug' },
    description: { holds: 'prose', synonyms: ['about', 'summary'] },
    visibility,
    members: {
      holds: 'characters',
      synonyms: ['member', 'member name', 'character', 'characters', 'person', 'people'],
    },
    role,
    from: { holds: 'date', synonyms: [...START, 'joined', 'member since'] },
    to: { holds: 'date', synonyms: [...END, 'until', 'left'] },
    memberVisibility: { holds: 'visibility', of: 'members' },
    memberKnownTo: { holds: 'characters', opens: 'memberVisibility' },
    tags,
    sources,
    knownTo,
    storytellerNotes,
    hiddenNames,
  },
} as const satisfies Record<SpreadsheetType, Record<string, Column>>;

type Columns = typeof COLUMNS;
export type ColumnName<Type extends SpreadsheetType> = keyof Columns[Type] & string;

type Cell<Of> = Of extends Column
  ? CellValues[Of['holds']] | (Of extends { required: true } ? never : null | undefined)
  : never;

/** A row's parsed cells. Null is a blank cell, and undefined a column that the file lacks. */
export type Cells<Type extends SpreadsheetType> = {
  readonly [Name in keyof Columns[Type]]: Cell<Columns[Type][Name]>;
} & {
  /** The columns that are kept as fields, by the fields' names. */
  readonly fields?: Readonly<Record<string, FieldValue | null>>;
};

export function listColumns(type: SpreadsheetType): [name: string, column: Column][] {
  return Object.entries(COLUMNS[type]);
}

export function requiredColumns(type: SpreadsheetType): string[] {
  return listColumns(type).flatMap(([name, { required }]) => (required ? name : []));
}
