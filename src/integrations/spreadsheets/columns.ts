import type { FieldValue } from '../../domain/annotations.js';
import { textFieldsHolding } from '../../modules/characters/character-text-fields.js';
import type { SpreadsheetType } from '../import-export/import-export.dto.js';
import type { CellValues, Column } from './cell-kinds.js';
import {
  END,
  GROUP,
  hiddenNames,
  holyGround,
  knownTo,
  place,
  sources,
  START,
  storytellerNotes,
  tags,
  visibility,
} from './common-columns.js';
import { CONNECTION_COLUMNS } from './connection-columns.js';
import { DEATH_COLUMNS, DEED_COLUMNS } from './deed-columns.js';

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
    ...DEATH_COLUMNS,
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
  ...DEED_COLUMNS,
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
    description: { holds: 'prose' },
    tags,
    sources,
    knownTo,
    storytellerNotes,
    hiddenNames,
  },
  aliases: {
    alias: { holds: 'line', required: true, synonyms: ['aka', 'also known as', 'other name'] },
    character: { holds: 'character', synonyms: ['name', 'person', 'immortal'] },
    place,
    from: { holds: 'date', synonyms: [...START, 'year'] },
    to: { holds: 'date', synonyms: [...END, 'until'] },
    visibility,
    knownTo,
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
    mentions: { holds: 'characters' },
    diary: { holds: 'flag' },
    entryKey: { holds: 'line' },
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

export function hasColumn(type: SpreadsheetType, name: string): boolean {
  return name in COLUMNS[type];
}

export function requiredColumns(type: SpreadsheetType): string[] {
  return listColumns(type).flatMap(([name, { required }]) => (required ? name : []));
}
