import { spanOf, type PlacedDeed, type Placement } from '../deed.js';
import type { Direction } from './deed-graph.js';
import { justAhead, ownPosition } from './position.js';

/** A deed's `field` is the tightest of its own value and what each neighbour demands. */
export interface Pass<Field extends keyof Placement = keyof Placement> {
  readonly field: Field;
  /** The neighbours that make demands. */
  readonly from: Direction;
  own(deed: PlacedDeed): Placement[Field];
  demand(neighbour: PlacedDeed, deed: PlacedDeed): Placement[Field] | undefined;
  tighter(a: Placement[Field], b: Placement[Field]): boolean;
}

/** Backwards: no later than its stretched span, or than whatever must follow it. */
export const LATEST: Pass<'latest'> = {
  field: 'latest',
  from: 'later',
  own: (deed) => spanOf(deed).limit,
  demand: ({ latest }) => latest,
  tighter: (a, b) => a < b,
};

/** Forwards: where its span begins, or its latest if sooner, but never before what it follows. */
export const POINT: Pass<'point'> = {
  field: 'point',
  from: 'earlier',
  own(deed) {
    const { earliest, start } = spanOf(deed);
    return Math.max(earliest, Math.min(start, deed.latest));
  },
  demand: ({ point }) => point,
  tighter: (a, b) => a > b,
};

/** Backwards: in order of entry, or just ahead of what must follow it at the same point. */
export const POSITION: Pass<'position'> = {
  field: 'position',
  from: 'later',
  own: ownPosition,
  demand: ({ position }, deed) => justAhead(deed, position),
  tighter: (a, b) => a < b,
};

/** Whether `deed` has this value only because `neighbour` demands it. */
export function holds<Field extends keyof Placement>(
  pass: Pass<Field>,
  neighbour: PlacedDeed,
  deed: PlacedDeed,
  value: Placement[Field] = deed[pass.field],
): boolean {
  return pass.demand(neighbour, deed) === value && pass.own(deed) !== value;
}
