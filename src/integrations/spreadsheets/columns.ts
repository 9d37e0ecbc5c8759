import type { FieldValue } from '../../domain/annotations.js';
import { textFieldsHolding } from '../../modules/characters/character-text-fields.js';
import type { SpreadsheetType } from '../import-export/import-export.dto.js';
import type { CellValues, Column } from './cell-kinds.js';
import {
  GROUP,
  hiddenNames,
  holyGround,
  knownTo,
  notes,
  place,
  sources,
  storytellerNotes,
  tags,
  visibility,
} from './common-columns.js';
import { CONNECTION_COLUMNS } from './connection-columns.js';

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
  ...CONNECTION_COLUMNS,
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
