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

/** A path can also go through a relationship or a story event. */
export const PATH_TIES = [...TIES, 'related', 'met'] as const;
export type PathTie = (typeof PATH_TIES)[number];

export interface PathLink extends Omit<Link, 'rank'> {
  readonly tie: PathTie;
  /** Reads "near is `type` of far". */
  readonly relationship?: Readonly<{ id: string; type: string | null; inverseType: string | null }>;
  readonly storyEvent?: Readonly<{ id: string; title: string; date: StoryDate }>;
}

const REVERSE: Record<PathTie, PathTie> = {
  carries: 'carried-by',
  'carried-by': 'carries',
  taught: 'taught-by',
  'taught-by': 'taught',
  beheaded: 'beheaded-by',
  'beheaded-by': 'beheaded',
  related: 'related',
  met: 'met',
};

export function reverseLink(link: PathLink): PathLink {
  const { near, far, tie, relationship: read } = link;
  const relationship = read && { id: read.id, type: read.inverseType, inverseType: read.type };
  return { ...link, near: far, far: near, tie: REVERSE[tie], relationship };
}

export function isTeaching(tie: Tie): boolean {
  return tie === 'taught' || tie === 'taught-by';
}

export const LINEAGE_KINDS = ['quickening', 'teaching'] as const;
export const LINEAGE_DIRECTIONS = ['ancestors', 'descendants'] as const;

/** Which of a character's lineages to follow, and how far. */
export interface LineageOptions {
  readonly kind?: (typeof LINEAGE_KINDS)[number];
  readonly direction?: (typeof LINEAGE_DIRECTIONS)[number];
  readonly depth?: number;
}

const TIE_BY_KIND = {
  quickening: { ancestors: 'carries', descendants: 'carried-by' },
  teaching: { ancestors: 'taught-by', descendants: 'taught' },
} as const;

export type LineageTie = 'carries' | 'carried-by' | 'taught-by' | 'taught';

export function toTie(options: LineageOptions): LineageTie {
  return TIE_BY_KIND[options.kind ?? 'quickening'][options.direction ?? 'ancestors'];
}
