import { spanOf, placedDeed, type PlacedDeed, type Placement } from '../deed.js';
import { yieldToEventLoop } from '../yield-to-event-loop.js';
import type { Direction, DeedGraph } from './deed-graph.js';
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

/** Marks a value that must be recomputed from all of a deed's neighbours. */
const STALE = Symbol('stale');

export function opposite(direction: Direction): Direction {
  return direction === 'later' ? 'earlier' : 'later';
}

/**
 * Runs one pass from the `changed` deeds outwards, as far as values change. The graph must have no
 * cycle. Any order gives the same result, but timeline order is fastest. The `restructured` deeds
 * may have other neighbours than before.
 */
export async function runPass<Field extends keyof Placement>(
  graph: DeedGraph,
  pass: Pass<Field>,
  changed: readonly string[],
  restructured: ReadonlySet<string>,
): Promise<void> {
  type Value = Placement[Field];
  const onwards = opposite(pass.from);
  const unpropagated = new Set(changed);
  const inOrder = pass.from === 'earlier' ? changed : changed.toReversed();
  const pending = new Map<string, Value | typeof STALE>(inOrder.map((id) => [id, STALE]));

  const recompute = (deed: PlacedDeed): Value =>
    graph.neighbours(deed, pass.from).reduce((value, neighbour) => {
      const demand = pass.demand(neighbour, deed);
      return demand !== undefined && pass.tighter(demand, value) ? demand : value;
    }, pass.own(deed));

  // A neighbour that is not loaded demands no more than the stored value. So if the loaded
  // neighbours demand that much, the others need not be read.
  const storedValue = ({ id, point }: PlacedDeed): Value | undefined => {
    const original = restructured.has(id) ? undefined : graph.original(id);
    return original?.point === point ? original[pass.field] : undefined;
  };
  const isHeld = (deed: PlacedDeed): boolean => {
    const stored = storedValue(deed);
    return stored !== undefined && !pass.tighter(stored, recompute(deed));
  };

  // A tighter demand is simply taken. A deed's other neighbours are read only when the demand that
  // set its value is loosened, so most writes do not read all the deeds of a victor of 10,000
  // heads.
  const propagate = (before: PlacedDeed, after: PlacedDeed): void => {
    for (const other of graph.neighbours(after, onwards)) {
      const value = pending.get(other.id) ?? other[pass.field];
      if (value === STALE) continue;
      const demand = pass.demand(after, other);
      if (demand === value) continue;
      if (demand !== undefined && pass.tighter(demand, value)) pending.set(other.id, demand);
      else if (holds(pass, before, other, value)) pending.set(other.id, STALE);
    }
  };

  while (pending.size > 0) {
    const wave = [...pending.keys()].map((id) => graph.get(id));
    const stale = wave.filter(({ id }) => pending.get(id) === STALE);
    await graph.sample(stale.filter((deed) => storedValue(deed) !== undefined));
    const fullyLoaded = new Set(stale.filter((deed) => !isHeld(deed)));
    await graph.load(fullyLoaded, [pass.from]);
    await graph.load(wave, [onwards]);

    for (const before of wave) {
      await yieldToEventLoop();
      const next = pending.get(before.id) ?? STALE;
      // The deed became stale during this wave, so its neighbours are not loaded yet.
      if (next === STALE && !fullyLoaded.has(before) && !isHeld(before)) continue;
      pending.delete(before.id);
      const value = next === STALE ? recompute(before) : next;
      const { latest, point, position } = before;
      const after = placedDeed(before, before, { latest, point, position, [pass.field]: value });
      graph.move(after);
      const first = unpropagated.delete(before.id);
      if (first || after[pass.field] !== before[pass.field]) propagate(before, after);
    }
  }
}
