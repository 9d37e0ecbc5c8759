import type { Reference } from '../../core/api/fields/reference.js';
import type { StoryDate } from '../../domain/dates/story-date.js';
import type { Status } from '../../modules/characters/character.dto.js';
import type { LineageOptions, LineageTie } from '../../modules/lineage/link.js';

export interface PictureOptions extends LineageOptions {
  /** How many people to show besides the root. */
  readonly limit?: number;
  /** The number at which to stop counting folded people. Only for Quickening, without `depth`. */
  readonly countUpTo?: number;
}

export interface Person extends Reference {
  readonly status: Status;
  readonly born: StoryDate | null;
  readonly died: StoryDate | null;
  /** The fewest links from the root. */
  readonly depth: number;
  /** How many people reached via this person are counted but not shown. Nobody counts twice. */
  readonly foldedCount: number;
}

/** `near` and `far` are indexes into the picture's `people`. */
export interface PictureLink {
  readonly near: number;
  readonly far: number;
  readonly date: StoryDate | null;
}

/** A lineage as one viewer knows it: the nearest people, with the rest folded into counts. */
export interface Picture {
  readonly tie: LineageTie;
  readonly asOf: StoryDate | null;
  /** The root, and then the nearest first. */
  readonly people: readonly [Person, ...Person[]];
  readonly links: readonly PictureLink[];
  /** How many links between the people shown are left out, to keep the picture readable. */
  readonly omittedLinks: number;
  /** The size of the whole lineage, shown or folded, without the root. */
  readonly total: number;
  /** A `foldedCount` that equals this number is a lower bound, and then so is `total`. */
  readonly countUpTo?: number;
}

/** Such as "312 more", or "at least 200 more". */
export function describeFolded({ countUpTo }: Picture, { foldedCount }: Person): string {
  return `${foldedCount === countUpTo ? 'at least ' : ''}${foldedCount.toLocaleString('en')} more`;
}
