import { sumBy } from 'es-toolkit/math';
import { z } from 'zod';
import { gameOddsOf } from '../library/odds.js';
import type { Ruleset } from '../ruleset.js';
import { rulesets } from '../rulesets/index.js';
import { defaultGameTrials } from './game-odds.js';
import { assertPlayable, isPlayable, swordplayOf } from './play-out.js';
import type { Bout, Ending, Fighter } from './swordplay.js';

const sheet = z.strictObject({ power: z.int(), wounds: z.int(), game: z.int() });
type Sheet = z.infer<typeof sheet>;
type Duellist = Fighter<Sheet>;

const strength = ({ sheet: { power, wounds } }: Duellist) => power - wounds;
const strongerWins = (a: Duellist, b: Duellist) => {
  const [victor, victim] = strength(a) > strength(b) ? [a, b] : [b, a];
  return { outcome: 'beheaded', victor: victor.id, victim: victim.id } as const;
};

/** A ruleset with no dice: `decide` ends each duel at once, and the victor is badly wounded. */
function withDuels(decide: (a: Duellist, b: Duellist) => Ending | null = strongerWins) {
  const ruleset: Ruleset<Sheet> = {
    ...(rulesets.narrative as Ruleset as Ruleset<Sheet>),
    sheet,
    lineagePool: undefined,
    pools: { power: { get: ({ power }) => power, set: (held, to) => void (held.power = to) } },
    games: { capacity: 100, of: ({ game }) => game },
    create: (stated) => ({ power: 1, wounds: 0, game: 1, ...stated }),
    holdings: undefined,
    passTime: (_scene, actor) => void (actor.sheet.wounds = 0),
    beheading: {
      receiver: (_scene, { striker }) => striker,
      absorb: (scene, { victim }, receiver) => scene.ledger.drain(victim, receiver, 'beheading'),
      disperse: () => undefined,
    },
    swordplay: {
      ...assertPlayable(rulesets.gathering),
      formOf: (fighter) => fighter,
      open: (_referee, a, b): Bout => ({ round: 1, ending: decide(a as Duellist, b as Duellist) }),
      awaiting: () => [],
      sheetAfter: (_bout, fighter) => ({ ...fighter.sheet, wounds: 100 }),
    },
  };
  return ruleset;
}

function forecast(ruleset: Ruleset<Sheet>, sheets: Record<string, Partial<Sheet>>) {
  const characters = Object.entries(sheets).map(([slug, stated]) => ({ slug, sheet: stated }));
  return gameOddsOf(ruleset, { characters, seed: 'game', trials: 300 }).items;
}

const chances = (...given: Parameters<typeof forecast>) =>
  Object.fromEntries(forecast(...given).map(({ character, chance }) => [character, chance]));
const about = (chance: number) => expect.closeTo(chance, 0.7);

/** `b` wins only by taking the power of `c` first, which is one pairing of three. */
const THREE = { a: { power: 5 }, b: { power: 4 }, c: { power: 2 } };

describe('a forecast of the Game', () => {
  it('passes each Quickening to its victor, and lists the likeliest first', () => {
    expect(forecast(withDuels(), THREE)).toMatchObject([
      { character: 'a', chance: about(2 / 3) },
      { character: 'b', chance: about(1 / 3) },
      { character: 'c', chance: 0 },
    ]);
  });

  it('leaves a victor the wounds that time does not heal', () => {
    const thirds = { a: about(1 / 3), b: about(1 / 3), c: about(1 / 3) };

    expect(chances({ ...withDuels(), passTime: undefined }, THREE)).toEqual(thirds);
  });

  it('gives nothing for a destroyed body', () => {
    const ruleset = withDuels((a, b) => ({ ...strongerWins(a, b), destroyed: true }));

    expect(chances(ruleset, THREE)).toEqual({ a: 1, b: 0, c: 0 });
  });

  it('has an unfinished duel fought again, and the third decided by lot', () => {
    const pair = { a: { power: 2 }, b: {} };
    const endingEvery = (period: number, fought = 0) =>
      withDuels((a, b) => (++fought % period === 0 ? strongerWins(a, b) : null));

    expect(chances(endingEvery(3), pair)).toEqual({ a: 1, b: 0 });
    expect(chances(endingEvery(Infinity), pair)).toEqual({ a: about(0.5), b: about(0.5) });
  });

  it.each(['dead', 'vanished'] as const)('drops a victor who is %s of a Quickening', (fate) => {
    const ruleset = withDuels();
    ruleset.beheading.absorb = (scene, _kill, receiver) =>
      scene.kill(receiver, { killer: null, heir: 'ether', fate });

    expect(chances(ruleset, { a: {}, b: {} })).toEqual({ a: 0, b: 0 });
    expect(chances(ruleset, THREE).c).toEqual(about(1 / 3));
  });

  it('plays each Game for its own Prize', () => {
    const cast = { a: { power: 5 }, b: {}, c: { game: 2 } };

    expect(forecast(withDuels(), cast)).toMatchObject([
      { character: 'a', chance: 1, game: 1 },
      { character: 'c', chance: 1, game: 2, interval: [1, 1] },
      { character: 'b', chance: 0, game: 1 },
    ]);
  });

  it('takes fewer trials for a larger cast', () => {
    expect([0, 10, 100, 500].map(defaultGameTrials)).toEqual([1000, 1000, 100, 20]);
  });
});

const refereed = Object.values<Ruleset>(rulesets).filter((one) =>
  isPlayable(swordplayOf(one, true)),
);

it.each(refereed)('follows from the seed in $id, in whatever order the cast is', (ruleset) => {
  const cast = ['Connor', 'Kurgan', 'Fasil', 'Kastagir', 'Ramirez'].map((name) => ({ name }));
  const play = (characters: typeof cast, seed: string) =>
    gameOddsOf(ruleset, { characters, seed, trials: 20 }).items;
  const items = play(cast, 'one');

  expect(sumBy(items, ({ chance }) => chance)).toBeCloseTo(1);
  expect(play(cast.toReversed(), 'one')).toEqual(items);
  expect(play(cast, 'two')).not.toEqual(items);
});
