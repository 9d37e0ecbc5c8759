import type { StoryDate } from '../../domain/dates/story-date.js';
import type { DeedListFilter } from '../deeds/deed-filter.js';

/** A death of any kind, as one viewer knows it. `id` and `kind` are its deed's. */
export interface DeathRow {
  readonly id: string;
  readonly kind: string;
  readonly date: StoryDate;
  readonly place: string | null;
  readonly cause: string | null;
  readonly killer: string | null;
}

/** Characters and places are given by id. */
export interface DeathFilter extends DeedListFilter {
  readonly cause?: string;
  readonly killer?: string;
  /** A group that the dead character is a member of. */
  readonly group?: string;
}
