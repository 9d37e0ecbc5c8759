import { isDeepStrictEqual } from 'node:util';
import {
  charactersIn,
  placedDeed,
  spanOf,
  type Casualties,
  type Deed,
  type PlacedDeed,
} from './deed.js';
import type { DeedWrite } from './timeline-edit.js';
import { mapYielding } from './yield-to-event-loop.js';

type Guess = (deed: Deed, original?: PlacedDeed) => Casualties;

const victimDies: Guess = ({ facts }) => ({
  dies: 'victim' in facts ? [facts.victim] : [],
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
