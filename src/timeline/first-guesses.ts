import { isDeepStrictEqual } from 'node:util';
import { charactersIn, spanOf, type Bearing, type Deed, type PlacedDeed } from './deed.js';

type Guess = (deed: Deed, original?: PlacedDeed) => Bearing;

const victimDies: Guess = ({ facts }) => ({
  dies: facts.kind === 'beheading' ? [facts.victim] : [],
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
export function firstGuesses(
  written: readonly { readonly deed: Deed; readonly original?: PlacedDeed }[],
): PlacedDeed[][] {
  const guesses = new Map<string, PlacedDeed[]>();
  for (const guess of [asBefore, victimDies, victimMayLive]) {
    const deeds = written.map(({ deed, original }): PlacedDeed => {
      const { start, limit } = spanOf(deed);
      return { ...deed, ...guess(deed, original), latest: limit, point: start, position: '' };
    });
    const deaths = JSON.stringify(deeds.map(({ dies }) => dies));
    if (!guesses.has(deaths)) guesses.set(deaths, deeds);
  }
  return [...guesses.values()];
}
