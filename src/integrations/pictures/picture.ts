import type { Status } from '../../modules/characters/character.dto.js';
import type { StoryDate } from '../../domain/dates/story-date.js';
import type { LineageTie } from '../../modules/lineage/lineage-options.js';
import type { Reference } from '../../core/api/fields/reference.js';

export const DEFAULT_PEOPLE_SHOWN = 20;

export interface Person extends Reference {
  readonly status: Status;
  readonly born: StoryDate | null;
  readonly died: StoryDate | null;
  /** The fewest links from the root. */
  readonly depth: number;
  /** How many people are folded away behind this one. Nobody is counted twice. */
  readonly more: number;
}

/** Its ends are indexes into the picture's people. It reads "`near` carries `far`". */
export interface PictureLink {
  readonly near: number;
  readonly far: number;
  readonly date: StoryDate | null;
}

/** A folded lineage, as one viewer knows it. */
export interface Picture {
  readonly tie: LineageTie;
  readonly asOf: StoryDate | null;
  /** The root, and then the nearest first. */
  readonly people: readonly [Person, ...Person[]];
  readonly links: readonly PictureLink[];
  /** How many links between the people shown are left out, to keep a tangle readable. */
  readonly moreLinks: number;
  /** The size of the whole lineage, shown or folded, without the root. */
  readonly total: number;
  /** A fold of this size may hold more, and then so may `total`. */
  readonly countUpTo?: number;
}

/** Such as "312 more", or "at least 200 more". */
export function foldOf({ countUpTo }: Picture, { more }: Person): string {
  return `${more === countUpTo ? 'at least ' : ''}${more.toLocaleString('en')} more`;
}
