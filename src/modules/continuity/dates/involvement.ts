import type { StoryDate } from '../../../domain/dates/story-date.js';
import type { InvolvedRecord } from '../finding.js';
import type { Life } from '../life.js';

export type InvolvementKind =
  | 'teaching'
  | 'story-event'
  | 'alias'
  | 'relationship'
  | 'membership'
  | 'assignment'
  | 'entry'
  | 'killing';

/** Something that is said of one or two characters, and must fit their lives. */
export interface Involvement {
  readonly kind: InvolvementKind;
  /** The teacher, Watcher, author or killer, or the one character. */
  readonly person: Life;
  /** The pupil, subject or victim, or a relationship's other. */
  readonly other: Life | null;
  /** The record that says so, unless that is a character's. */
  readonly record: InvolvedRecord | null;
  /** The alias, or the type of the story event or relationship. */
  readonly label: string | null;
  readonly from: StoryDate | null;
  readonly to: StoryDate | null;
}
