import type { StoryDate } from '../../domain/dates/story-date.js';

/** The kinds of link. Each reads from the near end to the far end: "near carries far". */
export const TIES = [
  'carries',
  'carried-by',
  'taught-by',
  'taught',
  'beheaded',
  'beheaded-by',
] as const;
export type Tie = (typeof TIES)[number];

/** An edge between two characters, followed from `near` to `far`. */
export interface Link {
  readonly near: string;
  readonly far: string;
  /** A sort key that orders links by date, then by entry. */
  readonly rank: string;
  readonly date: StoryDate | null;
  readonly uncertain: boolean;
}

export type PathLink = Link & { readonly tie: Tie };

export function isTeaching(tie: Tie): boolean {
  return tie === 'taught' || tie === 'taught-by';
}
