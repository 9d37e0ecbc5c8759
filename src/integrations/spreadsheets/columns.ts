import type { Confidence } from '../../core/records/evidence.js';
import type { StoryDate } from '../../domain/dates/story-date.js';
import type { CharacterKind } from '../../domain/rules/character-state.js';
import { textFieldsHolding } from '../../modules/characters/character-text-fields.js';
import type { SpreadsheetType } from '../import-export/import-export.dto.js';
import type { Secrecy } from './secrecy.js';

/** The parsed value of each kind of cell. */
export interface CellValues {
  /** One line, no longer than a name. */
  line: string;
  prose: string;
  slug: string;
  /** The name of the character whom the row describes. */
  name: string;
  /** A character whom the row refers to. */
  character: string;
  place: string;
  characters: readonly string[];
  aliases: readonly string[];
  tags: readonly string[];
  date: StoryDate;
  flag: boolean;
  latitude: number;
  longitude: number;
  kind: CharacterKind;
  publicKind: 'mortal';
  visibility: Secrecy;
  confidence: Confidence;
}
export type CellKind = keyof CellValues;

export interface Column {
  readonly holds: CellKind;
  readonly required?: true;
  /** Other headers that mean this column. The column's own header takes priority. */
  readonly synonyms?: readonly string[];
  /** For a visibility of one part of a row: that part's column. It allows "Victor hidden". */
  readonly of?: string;
}

const visibility = { holds: 'visibility', synonyms: ['visible to', 'seen by'] } as const;
/** The hidden characters and places that a row names, so that another campaign hides them too. */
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
    tags: { holds: 'tags', synonyms: ['tag', 'labels'] },
    ...textFieldsHolding('prose'),
    visibility,
    publicKind: { holds: 'publicKind', synonyms: ['passes as'] },
    kindVisibility: { holds: 'visibility', of: 'publicKind' },
    firstDeathVisibility: { holds: 'visibility', of: 'firstDeath' },
    storytellerNotes,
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
    place: { holds: 'place', synonyms: ['location', 'where'] },
    holyGround,
    partners: { holds: 'characters', synonyms: ['partner', 'accomplices', 'helped by'] },
    notes: { holds: 'prose', synonyms: ['note', 'comment', 'comments', 'remarks'] },
    visibility,
    victorVisibility: { holds: 'visibility', of: 'victor' },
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
};

export function listColumns(type: SpreadsheetType): [name: string, column: Column][] {
  return Object.entries(COLUMNS[type]);
}

export function requiredColumns(type: SpreadsheetType): string[] {
  return listColumns(type).flatMap(([name, { required }]) => (required ? name : []));
}
