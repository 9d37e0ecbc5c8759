import { BEGINNING } from '../../dates/point.js';
import { DeedKindRegistry } from '../../rules/deed-kind-registry.js';
import {
  beginningOf,
  charactersIn,
  landmarksIn,
  spanOf,
  describeDeed,
  type PlacedDeed,
  type Deed,
} from '../deed.js';
import type { DeedSource } from '../timeline-source.js';
import { yieldToEventLoop } from '../yield-to-event-loop.js';
import { DeedIndex } from './deed-index.js';
import { mustFollow } from './must-follow.js';
import { NeighbourLoader } from './neighbour-loader.js';

export type Direction = 'earlier' | 'later';

/**
 * The part of the timeline that one edit has reached, with the edit's changes. Call `load` for a
 * deed before asking for its neighbours.
 */
export class DeedGraph {
  private readonly loader: NeighbourLoader;
  private readonly originals = new Map<string, PlacedDeed>();
  private readonly deeds = new Map<string, PlacedDeed>();
  /** Possible neighbours. Stale ids are harmless, since `mustFollow` checks each one. */
  private readonly index = new DeedIndex();

  /** `unstored` has the ids of the deeds that this write records. */
  constructor(
    source: DeedSource,
    readonly unstored: ReadonlySet<string>,
    private readonly kinds: DeedKindRegistry,
  ) {
    this.loader = new NeighbourLoader(source, unstored);
  }

  describe(deed: Deed): string {
    return describeDeed(this.kinds, deed);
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

  /** Adds stored deeds, except those that the graph already has. */
  async addStored(stored: readonly PlacedDeed[]): Promise<void> {
    for (const deed of stored) {
      if (this.originals.has(deed.id)) continue;
      this.originals.set(deed.id, deed);
      this.put(deed);
      await yieldToEventLoop();
    }
  }

  async include(ids: readonly string[]): Promise<void> {
    for (const id of ids) this.loader.wantDeed(id);
    await this.addStored(await this.loader.fetch());
  }

  put(deed: PlacedDeed): void {
    this.deeds.set(deed.id, deed);
    this.index.add(deed);
  }

  /** Replaces a deed whose placement alone has changed, and whose neighbours are the same. */
  move(deed: PlacedDeed): void {
    this.deeds.set(deed.id, deed);
  }

  remove(id: string): void {
    this.deeds.delete(id);
  }

  /** With `whole`, also loads earlier deeds that are too early to affect a placement. */
  async load(deeds: Iterable<PlacedDeed>, directions: Direction[], whole = false): Promise<void> {
    for (const deed of deeds) {
      const floor = whole ? BEGINNING : spanOf(deed).earliest;
      if (directions.includes('earlier')) this.loader.wantEarlier(deed, floor);
      if (directions.includes('later')) this.loader.wantLater(deed);
      this.loader.wantLandmarks(deed);
      await yieldToEventLoop();
    }
    await this.addStored(await this.loader.fetch());
  }

  /** Loads only the first and last few deeds of the lives that these deeds begin or end. */
  async sample(deeds: readonly PlacedDeed[]): Promise<void> {
    for (const character of deeds.flatMap(landmarksIn)) this.loader.wantEnds(character);
    await this.addStored(await this.loader.fetch());
  }

  neighbours(deed: PlacedDeed, direction: Direction): PlacedDeed[] {
    const found = new Set<PlacedDeed>();
    for (const ids of this.candidates(deed, direction)) {
      for (const id of ids ?? []) {
        const other = this.deeds.get(id);
        if (!other) continue;
        const [later, earlier] = direction === 'earlier' ? [deed, other] : [other, deed];
        if (mustFollow(later, earlier)) found.add(other);
      }
    }
    return [...found];
  }

  findFirstDeath(character: string): PlacedDeed | undefined {
    return this.under(this.index.landmarks.get(character)).find(
      ({ facts }) => facts.kind === 'first-death' && facts.character === character,
    );
  }

  hasPrize(): boolean {
    return this.under(this.index.kinds.get('prize')).length > 0;
  }

  private candidates(deed: PlacedDeed, direction: Direction): (Iterable<string> | undefined)[] {
    const { lives, landmarks, followers, kinds } = this.index;
    const lists: (Iterable<string> | undefined)[] = charactersIn(deed).map((one) =>
      landmarks.get(one),
    );
    if (direction === 'later') {
      const life = lives.get(beginningOf(deed) ?? '');
      return [...lists, followers.get(deed.id), life, kinds.get('prize')];
    }
    if (deed.after) lists.push([deed.after]);
    for (const character of deed.dies) lists.push(lives.get(character));
    if (deed.facts.kind === 'prize') lists.push(kinds.get('gathering'), kinds.get('death'));
    return lists;
  }

  private under(ids: Iterable<string> = []): PlacedDeed[] {
    return [...ids].flatMap((id) => this.deeds.get(id) ?? []);
  }
}
