import type { Confidence } from '../../core/records/evidence.js';
import type { StoryDate } from '../../domain/dates/story-date.js';
import type { Visibility } from '../../domain/visibility.js';
import type { CharacterKind } from '../../domain/rules/character-state.js';
import type { SpreadsheetType } from '../import-export/import-export.dto.js';

/** What each kind of cell holds once it is read. */
export interface CellValues {
  /** One line, no longer than a name. */
  line: string;
  prose: string;
  slug: string;
  names: readonly string[];
  date: StoryDate;
  flag: boolean;
  latitude: number;
  longitude: number;
  kind: CharacterKind;
  publicKind: 'mortal';
  visibility: Visibility;
  confidence: Confidence;
}
export type CellKind = keyof CellValues;

export interface Column {
  readonly kind: CellKind;
  readonly required?: true;
  /** Other headers that mean it. Its own header beats them. */
  readonly synonyms?: readonly string[];
}

const visibility = { kind: 'visibility', synonyms: ['visible to', 'seen by'] } as const;
const holyGround = {
  kind: 'flag',
  synonyms: ['holy', 'on holy ground', 'is holy ground'],
} as const;

/** Each type's columns, in the order of an export. */
export const COLUMNS = {
  characters: {
    name: { kind: 'line', required: true, synonyms: ['character', 'character name', 'immortal'] },
    slug: { kind: 'slug' },
    kind: { kind: 'kind' },
    aliases: { kind: 'names', synonyms: ['alias', 'aka', 'also known as', 'other names'] },
    born: {
      kind: 'date',
      synonyms: ['birth', 'birth date', 'birth year', 'date of birth', 'year of birth', 'dob'],
    },
    firstDeath: { kind: 'date', synonyms: ['first death date', 'first died', '1st death'] },
    teachers: { kind: 'names', synonyms: ['teacher', 'mentor', 'mentors', 'taught by'] },
    origin: { kind: 'line', synonyms: ['birthplace', 'place of birth', 'homeland'] },
    occupation: { kind: 'line', synonyms: ['profession', 'job'] },
    affiliation: { kind: 'line', synonyms: ['faction', 'allegiance'] },
    tags: { kind: 'names', synonyms: ['tag', 'labels'] },
    biography: { kind: 'prose', synonyms: ['bio'] },
    visibility,
    publicKind: { kind: 'publicKind', synonyms: ['passes as'] },
    firstDeathVisibility: { kind: 'visibility' },
  },
  beheadings: {
    victim: { kind: 'line', required: true, synonyms: ['loser', 'beheaded', 'killed', 'slain'] },
    victor: {
      kind: 'line',
      synonyms: ['killed by', 'killer', 'winner', 'beheaded by', 'slain by', 'taken by'],
    },
    date: { kind: 'date', synonyms: ['year', 'when', 'date of death'] },
    place: { kind: 'line', synonyms: ['location', 'where'] },
    holyGround,
    partners: { kind: 'names', synonyms: ['partner', 'accomplices', 'helped by'] },
    notes: { kind: 'prose', synonyms: ['note', 'comment', 'comments', 'remarks'] },
    visibility,
    victorVisibility: { kind: 'visibility' },
  },
  teachers: {
    pupil: { kind: 'line', required: true, synonyms: ['student', 'apprentice'] },
    teacher: { kind: 'line', required: true, synonyms: ['mentor', 'master', 'taught by'] },
    from: { kind: 'date', synonyms: ['start', 'start date', 'since', 'year'] },
    to: { kind: 'date', synonyms: ['end', 'end date', 'until'] },
    visibility,
  },
  places: {
    name: { kind: 'line', required: true, synonyms: ['place', 'place name', 'location'] },
    holyGround,
    latitude: { kind: 'latitude', synonyms: ['lat'] },
    longitude: { kind: 'longitude', synonyms: ['lon', 'long', 'lng'] },
    slug: { kind: 'slug' },
    visibility,
  },
  entries: {
    subject: { kind: 'line', required: true, synonyms: ['character', 'immortal', 'about'] },
    title: { kind: 'line', synonyms: ['heading', 'headline'] },
    body: { kind: 'prose', synonyms: ['text', 'entry', 'content'] },
    date: { kind: 'date', synonyms: ['year', 'when'] },
    author: { kind: 'line', synonyms: ['watcher', 'written by'] },
    confidence: { kind: 'confidence', synonyms: ['certainty'] },
    visibility,
    authorVisibility: { kind: 'visibility' },
  },
} as const satisfies Record<SpreadsheetType, Record<string, Column>>;

type Columns = typeof COLUMNS;
export type ColumnName<Type extends SpreadsheetType> = keyof Columns[Type] & string;

type Cell<Of> = Of extends Column
  ? CellValues[Of['kind']] | (Of extends { required: true } ? never : null | undefined)
  : never;

/** Null is a blank cell, and undefined a column that the file lacks. */
export type Cells<Type extends SpreadsheetType> = {
  readonly [Name in keyof Columns[Type]]: Cell<Columns[Type][Name]>;
};

export function listColumns(type: SpreadsheetType): [name: string, column: Column][] {
  return Object.entries(COLUMNS[type]);
}

/** `firstDeath` is headed "first death". */
export function toHeader(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}
