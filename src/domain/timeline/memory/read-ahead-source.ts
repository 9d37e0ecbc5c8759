import { charactersIn, type PlacedDeed } from '../deed.js';
import type {
  History,
  CharacterPosition,
  TimelineSource,
  DeedSelection,
} from '../timeline-source.js';
import { InMemoryTimeline } from './in-memory-timeline.js';

/** More than a write asks that reaches only a few links along. */
const ASKED_DIRECTLY = 24;

export interface NeighbourSource extends TimelineSource {
  /** Up to `limit` characters: these, then those who share a deed with them, and so on outwards. */
  findNearby(characters: readonly string[], limit: number): Promise<string[]>;
}

/**
 * The source for one write. Along a chain the engine asks link by link. Once it has asked often,
 * each miss fetches twice as many lives as there have been questions, so that queries grow with
 * the logarithm of the chain's length, and what is read in vain with what was needed.
 */
export class ReadAheadSource implements TimelineSource {
  private readonly mirror: InMemoryTimeline;
  /** Named in an answer, and so likely to be asked about. */
  private readonly leads = new Set<string>();
  private questions = 0;

  constructor(private readonly base: NeighbourSource) {
    this.mirror = new InMemoryTimeline(base);
  }

  async load(wanted: DeedSelection): Promise<PlacedDeed[]> {
    const { landmarksOf, endsOf, lives } = wanted;
    const characters = [...landmarksOf, ...endsOf, ...lives.map(({ character }) => character)];
    const deeds = await (await this.sourceFor(characters)).load(wanted);
    for (const deed of deeds) this.note(deed);
    return deeds;
  }

  async history(marks: readonly CharacterPosition[], ids: readonly string[]): Promise<History> {
    const source = await this.sourceFor(marks.map(({ character }) => character));
    const history = await source.history(marks, ids);
    for (const { deed } of history.deeds) this.note(deed);
    return history;
  }

  private async sourceFor(characters: readonly string[]): Promise<TimelineSource> {
    const { base, mirror, leads } = this;
    if (++this.questions <= ASKED_DIRECTLY) return base;
    const missed = new Set(characters.filter((character) => !mirror.hasLife(character)));
    if (missed.size === 0) return mirror;

    const ahead = await base.findNearby([...missed], missed.size + 2 * this.questions);
    const likely: string[] = [];
    for (const lead of leads) {
      leads.delete(lead);
      if (!mirror.hasLife(lead) && likely.push(lead) >= this.questions) break;
    }
    await mirror.loadLives([...missed, ...ahead, ...likely]);
    return mirror;
  }

  private note(deed: PlacedDeed): void {
    for (const character of charactersIn(deed)) {
      if (!this.mirror.hasLife(character)) this.leads.add(character);
    }
  }
}
