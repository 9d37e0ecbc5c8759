import { choice, integer } from '../../core/api/fields/types.js';

const KINDS = ['quickening', 'teaching'] as const;
const DIRECTIONS = ['ancestors', 'descendants'] as const;

/** Which of a character's lineages to follow, and how far. */
export interface LineageOptions {
  readonly kind?: (typeof KINDS)[number];
  readonly direction?: (typeof DIRECTIONS)[number];
  readonly depth?: number;
}

/** The query parameters for `LineageOptions`, shared by the list and the picture. */
export const LINEAGE_PARAMETERS = {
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

const TIE_BY_KIND = {
  quickening: { ancestors: 'carries', descendants: 'carried-by' },
  teaching: { ancestors: 'taught-by', descendants: 'taught' },
} as const;

export type LineageTie = 'carries' | 'carried-by' | 'taught-by' | 'taught';

export function toTie({
  kind = 'quickening',
  direction = 'ancestors',
}: LineageOptions): LineageTie {
  return TIE_BY_KIND[kind][direction];
}
