import { choice, integer } from '../../core/api/fields/types.js';

const KINDS = ['quickening', 'teaching'] as const;
const DIRECTIONS = ['ancestors', 'descendants'] as const;

/** Which lineage of a character is meant, and how far it is followed. */
export interface Reach {
  readonly kind?: (typeof KINDS)[number];
  readonly direction?: (typeof DIRECTIONS)[number];
  readonly depth?: number;
}

/** Its parameters, which the list and the picture share. */
export const REACH = {
  kind: [
    choice('LineageKind', KINDS),
    { optional: true, description: '`quickening` if left out.' },
  ],
  direction: [
    choice('LineageDirection', DIRECTIONS),
    { optional: true, description: '`ancestors` if left out: whom they carry, or their teachers.' },
  ],
  depth: [
    integer(0, 2 ** 31 - 1),
    { optional: true, description: 'How many links to follow; all if left out.' },
  ],
} as const;

const TIE_OF = {
  quickening: { ancestors: 'carries', descendants: 'carried-by' },
  teaching: { ancestors: 'taught-by', descendants: 'taught' },
} as const;

export type LineageTie = 'carries' | 'carried-by' | 'taught-by' | 'taught';

export function tieOf({ kind = 'quickening', direction = 'ancestors' }: Reach): LineageTie {
  return TIE_OF[kind][direction];
}

/** Teaching makes a web, where Quickenings make a tree. */
export function isTeaching(tie: LineageTie): boolean {
  return tie === 'taught' || tie === 'taught-by';
}
