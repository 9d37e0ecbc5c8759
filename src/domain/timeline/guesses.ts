import { isDeepStrictEqual } from 'node:util';
import {
  charactersIn,
  placedDeed,
  spanOf,
  type Casualties,
  type Deed,
  type PlacedDeed,
} from './deed.js';
import type { DeedGraph } from './placing/deed-graph.js';
import { TimelineConflict, type DeedWrite } from './timeline-edit.js';
import { mapYielding } from './yield-to-event-loop.js';

type Guess = (deed: Deed, original?: PlacedDeed) => Casualties;

const victimDies: Guess = ({ facts }) => ({
  dies: 'victim' in facts ? [facts.victim] : facts.kind === 'death' ? [facts.character] : [],
  games: [],
});

const asBefore: Guess = (deed, original) =>
  original && isDeepStrictEqual(charactersIn(deed), charactersIn(original))
    ? { dies: original.dies, games: original.games }
    : victimDies(deed);

// Only on holy ground can a verdict let the victim live.
const victimMayLive: Guess = (deed) =>
  deed.facts.kind === 'beheading' && deed.facts.holyGround
    ? { dies: [], games: [] }
    : victimDies(deed);

/** The written deeds under each guess at who dies in them, the likeliest first. */
export async function* firstGuesses(written: readonly DeedWrite[]): AsyncGenerator<PlacedDeed[]> {
  const tried: PlacedDeed[][] = [];
  for (const guess of [asBefore, victimDies, victimMayLive]) {
    const deeds = await mapYielding(written, ({ deed, original, casualties }): PlacedDeed => {
      const { start, limit } = spanOf(deed);
      const placement = { latest: limit, point: start, position: '' };
      return placedDeed(deed, casualties ?? guess(deed, original), placement);
    });
    const same = (others: readonly PlacedDeed[]): boolean =>
      others.every(({ dies }, index) => dies.join() === deeds[index]?.dies.join());
    if (tried.some(same)) continue;
    tried.push(deeds);
    yield deeds;
  }
}

/**
 * Checks the guesses on which deeds were placed against their verdicts. It collects all wrong
 * guesses that do not depend on each other, so that an import is not placed again for each.
 */
export class GuessChecker {
  /** The wrongly guessed deeds, with the casualties that their verdicts give. */
  readonly misplaced: PlacedDeed[] = [];
  private readonly inDoubt = new Set<string>();

  constructor(private readonly graph: DeedGraph) {}

  /** Whether the deed depends on a wrong guess, and so must wait for the next attempt. */
  postpones(deed: PlacedDeed): boolean {
    if (this.inDoubt.size === 0) return false;
    const waits =
      deed.facts.kind === 'prize' || charactersIn(deed).some((one) => this.inDoubt.has(one));
    if (waits) this.doubt(deed);
    return waits;
  }

  check(deed: PlacedDeed, casualties: Casualties, isStored: boolean): void {
    const sameDeaths = isDeepStrictEqual(casualties.dies, deed.dies);
    if (!sameDeaths && isStored) {
      const message = `This would change who dies in ${this.graph.describe(deed)}.`;
      throw new TimelineConflict(message, [deed]);
    }
    if (sameDeaths && isDeepStrictEqual(casualties.games, deed.games)) return;
    if (!sameDeaths) this.doubt(deed);
    // Games affect the order only once there is a Prize.
    if (!sameDeaths || isStored || this.graph.hasPrize())
      this.misplaced.push({ ...deed, ...casualties });
    else this.graph.move(placedDeed(deed, casualties, deed));
  }

  private doubt(deed: PlacedDeed): void {
    for (const character of charactersIn(deed)) this.inDoubt.add(character);
  }
}
