import type { StoryDate } from '../../domain/dates/story-date.js';
import type { Visibility } from '../../domain/visibility.js';
import type { DeedListFilter } from '../deeds/deed-filter.js';

/** `overwhelmed` is a death in a beheading of anyone but its victim. */
export const MANNERS = ['beheaded', 'destroyed', 'overwhelmed', 'vanished', 'other'] as const;
export type Manner = (typeof MANNERS)[number];

/** A death of any kind, as one viewer knows it. `id` and `kind` are its deed's. */
export interface DeathRow {
  readonly id: string;
  readonly kind: string;
  readonly date: StoryDate;
  readonly place: string | null;
  readonly visibility: Visibility;
  readonly manner: Manner;
  readonly cause: string | null;
  readonly killer: string | null;
}

/** Characters and places are given by id. */
export interface DeathFilter extends DeedListFilter {
  readonly manner?: Manner;
  readonly cause?: string;
  readonly killer?: string;
  /** A group that the dead character is a member of. */
  readonly group?: string;
}
