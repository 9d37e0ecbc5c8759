import { BEGINNING } from '../../dates/point.js';
import { beginningOf, charactersIn, landmarksIn, spanOf, type PlacedDeed } from '../deed.js';
import type { TimelineSource } from '../timeline-source.js';
import { Loader } from './loader.js';
import { mustFollow } from './must-follow.js';

export type Direction = 'earlier' | 'later';

/**
 * The part of the timeline that one write has reached, with its changes laid over what is stored.
 * `load` a deed's neighbours before asking for them.
 */
export class Graph {
  private readonly loader: Loader;
  private readonly originals = new Map<string, PlacedDeed>();
  private readonly deeds = new Map<string, PlacedDeed>();
  /** Candidates for neighbours. Never pruned, since `mustFollow` has the last word. */
  private readonly index = new Map<string, Set<string>>();

  constructor(source: TimelineSource) {
    this.loader = new Loader(source);
  }

  get(id: string): PlacedDeed {
    const deed = this.deeds.get(id);
    if (!deed) throw new Error(`Deed ${id} is not loaded.`);
    return deed;
  }

  find(id: string): PlacedDeed | undefined {
    return this.deeds.get(id);
  }

  /** The deed as stored, before this write. */
  original(id: string): PlacedDeed | undefined {
    return this.originals.get(id);
  }

  all(): PlacedDeed[] {
    return [...this.deeds.values()];
  }

  /** Takes in stored deeds, unless this write knows them already. */
  admit(stored: readonly PlacedDeed[]): void {
    for (const deed of stored) {
      if (this.originals.has(deed.id)) continue;
      this.originals.set(deed.id, deed);
      this.put(deed);
    }
  }

  async include(ids: readonly string[]): Promise<void> {
    for (const id of ids) this.loader.wantDeed(id);
    this.admit(await this.loader.fetch());
  }

  put(deed: PlacedDeed): void {
    this.deeds.set(deed.id, deed);
    for (const key of keysOf(deed)) {
      this.index.set(key, (this.index.get(key) ?? new Set<string>()).add(deed.id));
    }
  }

  /** For a change of placement alone, which leaves its neighbours as they are. */
  move(deed: PlacedDeed): void {
    this.deeds.set(deed.id, deed);
  }

  remove(id: string): void {
    this.deeds.delete(id);
  }

  /** With `whole`, even the earlier deeds that are too early to bear on a placement. */
  async load(deeds: Iterable<PlacedDeed>, directions: Direction[], whole = false): Promise<void> {
    for (const deed of deeds) {
      const floor = whole ? BEGINNING : spanOf(deed).earliest;
      if (directions.includes('earlier')) this.loader.wantEarlier(deed, floor);
      if (directions.includes('later')) this.loader.wantLater(deed);
      this.loader.wantLandmarks(deed);
    }
    this.admit(await this.loader.fetch());
  }

  neighbours(deed: PlacedDeed, direction: Direction): PlacedDeed[] {
    const keys = charactersIn(deed).map((character) => `landmark ${character}`);
    if (direction === 'earlier') {
      keys.push(`deed ${deed.after}`, ...deed.dies.map((character) => `life ${character}`));
      if (deed.facts.kind === 'prize') keys.push('gathering', 'death');
      return this.under(keys).filter((other) => mustFollow(deed, other));
    }
    keys.push(`after ${deed.id}`, `life ${beginningOf(deed)}`, 'prize');
    return this.under(keys).filter((other) => mustFollow(other, deed));
  }

  hasFirstDeath(character: string): boolean {
    return this.under([`landmark ${character}`]).some(
      ({ facts }) => facts.kind === 'first-death' && facts.character === character,
    );
  }

  hasPrize(): boolean {
    return this.under(['prize']).length > 0;
  }

  private under(keys: readonly string[]): PlacedDeed[] {
    const ids = new Set(keys.flatMap((key) => [...(this.index.get(key) ?? [])]));
    return [...ids].flatMap((id) => this.deeds.get(id) ?? []);
  }
}

function keysOf(deed: PlacedDeed): string[] {
  const { kind } = deed.facts;
  return [
    `deed ${deed.id}`,
    ...(deed.after ? [`after ${deed.after}`] : []),
    ...charactersIn(deed).map((character) => `life ${character}`),
    ...landmarksIn(deed).map((character) => `landmark ${character}`),
    ...(deed.dies.length > 0 ? ['death'] : []),
    ...(kind === 'gathering' || kind === 'prize' ? [kind] : []),
  ];
}
