import type { Confidence } from '../../core/records/evidence.js';
import type { FieldValue } from '../../domain/annotations.js';
import type { StoryDate } from '../../domain/dates/story-date.js';
import type { CharacterKind } from '../../domain/rules/character-state.js';
import type { Secrecy } from './secrecy.js';

/** The parsed value of each kind of cell. */
export interface CellValues {
  /** One line, no longer than a name. */
  line: string;
  /** One line that may be longer than a name. */
  reason: string;
  prose: string;
  slug: string;
  /** The name of the character whom the row describes. */
  name: string;
  /** A character whom the row refers to. */
  character: string;
  place: string;
  group: string;
  characters: readonly string[];
  groups: readonly string[];
  sources: readonly string[];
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
  ending: 'death' | 'beheading' | 'first-death' | 'action';
  field: FieldValue;
}
export type CellKind = keyof CellValues;

export interface Column {
  readonly holds: CellKind;
  readonly required?: true;
  /** Other headers that mean this column. The column's own header takes priority. */
  readonly synonyms?: readonly string[];
  /** For a visibility of one part of a row: that part's column. It allows "Victor hidden". */
  readonly of?: string;
  /** For a list of the characters who know a secret: the column of that secret's visibility. */
  readonly opens?: string;
}
