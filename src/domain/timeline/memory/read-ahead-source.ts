import { charactersIn, type PlacedDeed } from '../deed.js';
import type {
  History,
  CharacterPosition,
  TimelineSource,
  DeedSelection,
} from '../timeline-source.js';
import { InMemoryTimeline } from './in-memory-timeline.js';

/** A write that reaches only a few deeds makes fewer queries than this. */
const DIRECT_QUERIES = 24;

export interface NeighbourSource extends TimelineSource {
  /** Up to `limit` characters: those given, then those who share a deed with them, and so on. */
  findNearby(characters: readonly string[], limit: number): Promise<string[]>;
}

/**
 * The source for one write. The engine follows a chain of deeds with a query for each link. After
 * many queries, each miss fetches twice as many lives as there have been queries. So the number of
 * queries grows with the logarithm of the chain's length, and needless reads stay in proportion to
 * needed ones.
 */
export class ReadAheadSource implements TimelineSource {
  private readonly memory: InMemoryTimeline;
  /** The characters that earlier results named, who are likely to be asked for next. */
  private readonly likelyNext = new Set<string>();
  private queries = 0;

  constructor(private readonly base: NeighbourSource) {
    this.memory = new InMemoryTimeline(base);
  }

  async load(selection: DeedSelection): Promise<PlacedDeed[]> {
    const { landmarksOf, endsOf, lives } = selection;
    const characters = [...landmarksOf, ...endsOf, ...lives.map(({ character }) => character)];
    const deeds = await (await this.sourceFor(characters)).load(selection);
    for (const deed of deeds) this.noteCharacters(deed);
    return deeds;
  }

  async history(starts: readonly CharacterPosition[], ids: readonly string[]): Promise<History> {
    const source = await this.sourceFor(starts.map(({ character }) => character));
    const history = await source.history(starts, ids);
    for (const { deed } of history.deeds) this.noteCharacters(deed);
    return history;
  }

  private async sourceFor(characters: readonly string[]): Promise<TimelineSource> {
    const { base, memory, likelyNext } = this;
    if (++this.queries <= DIRECT_QUERIES) return base;
    const missed = new Set(characters.filter((character) => !memory.hasLife(character)));
    if (missed.size === 0) return memory;

    const ahead = await base.findNearby([...missed], missed.size + 2 * this.queries);
    const likely: string[] = [];
    for (const character of likelyNext) {
      likelyNext.delete(character);
      if (!memory.hasLife(character) && likely.push(character) >= this.queries) break;
    }
    await memory.loadLives([...missed, ...ahead, ...likely]);
    return memory;
  }

  private noteCharacters(deed: PlacedDeed): void {
    for (const character of charactersIn(deed)) {
      if (!this.memory.hasLife(character)) this.likelyNext.add(character);
    }
  }
}
