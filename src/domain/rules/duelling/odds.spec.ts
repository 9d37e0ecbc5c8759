import { sum } from 'es-toolkit/math';
import { refusalOf } from '../../../../test/domain/rules/support/table.js';
import { oddsOf } from '../library/odds.js';
import type { Ruleset } from '../ruleset.js';
import { rulesets } from '../rulesets/index.js';
import { toChance } from './odds.js';
import { assertPlayable, MAX_MOVES, MAX_ROUNDS, playOut, type Playable } from './play-out.js';
import { SimulationReferee } from './referees.js';
import type { Bout } from './swordplay.js';

const { gathering, palladium } = rulesets;

describe.each<[string, Ruleset, object]>([
  ['gathering', gathering, { attributes: { dexterity: 5 }, abilities: { melee: 5 } }],
  ['palladium', palladium, { combat: { sword: { level: 12 } } }],
])('the odds in %s', (_id, ruleset, master) => {
  const odds = (a: object, b: object, seed = 'odds') =>
    oddsOf(ruleset, { a: { sheet: a }, b: { sheet: b }, seed, trials: 500 });

  it('are even between equals', () => {
    const { a, b } = odds({}, {});
    const [low, high] = toChance(a.wins, a.wins + b.wins).interval;

    expect(low).toBeLessThan(0.5);
    expect(high).toBeGreaterThan(0.5);
  });

  it('favour the better sword arm, on either side', () => {
    expect(odds(master, {}).a.interval[0]).toBeGreaterThan(0.5);
    expect(odds({}, master).b.interval[0]).toBeGreaterThan(0.5);
  });

  it('follow from the seed', () => {
    expect(odds({}, {}, 'one')).toEqual(odds({}, {}, 'one'));
    expect(odds({}, {}, 'one').a).not.toEqual(odds({}, {}, 'two').a);
  });
});

describe('a duel that cannot end', () => {
  const withMove = (move: Playable['move']): Playable => ({
    ...assertPlayable(gathering),
    open: () => ({ round: 1, ending: null }),
    awaiting: () => [{ character: 'a', options: ['circle'] }],
    choose: () => ({ character: 'a', move: 'circle' }),
    move,
  });

  it.each([
    [MAX_ROUNDS, (bout: Bout) => (bout.round += 1)],
    [MAX_MOVES, () => undefined],
  ])('stops after %i moves', (most, effect) => {
    let made = 0;
    const swordplay = withMove((_referee, bout) => void effect(bout));
    const referee = new SimulationReferee('');
    playOut(
      swordplay,
      { round: 1, ending: null },
      () => referee,
      () => (made += 1),
    );

    expect(made).toBe(most);
  });

  it('is counted apart, and is no part of the usual length', () => {
    const fates = [2, 9, 3, null];
    let last: number | null | undefined;
    const swordplay = withMove((_referee, bout) => {
      if (bout.round === 1) last = fates.shift();
      if (bout.round === last) bout.ending = { outcome: 'beheaded', victor: 'b', victim: 'a' };
      else bout.round += 1;
    });
    const odds = (trials: number) =>
      oddsOf<object, object>({ ...gathering, swordplay }, { a: {}, b: {}, seed: '', trials });

    expect(odds(4)).toMatchObject({
      a: { chance: 0 },
      b: { chance: 0.75 },
      unfinished: 1,
      rounds: 3,
    });
    expect(odds(2)).toMatchObject({ unfinished: 2, rounds: null });
    expect(refusalOf(() => odds(0)).pointers).toEqual(['/trials']);
  });
});

it('tells a head from a destroyed body', () => {
  const head = { outcome: 'beheaded', victor: 'a', victim: 'b' } as const;
  const endings: Bout['ending'][] = [
    head,
    { ...head, destroyed: true },
    { ...head, destroyed: true },
  ];
  const open = () => ({ round: 1, ending: endings.shift() ?? { outcome: 'broken-off' as const } });
  const ruleset = { ...gathering, swordplay: { ...assertPlayable(gathering), open } };

  expect(oddsOf<object, object>(ruleset, { a: {}, b: {}, seed: '', trials: 4 })).toMatchObject({
    a: { wins: 1, chance: 0.25, destroyed: 2 },
    b: { wins: 0, destroyed: 0 },
    unfinished: 1,
  });
});

it.each([
  [81, 263, 0.2553, 0.3662],
  [0, 20, 0, 0.1611],
  [29, 29, 0.883, 1],
])("gives Wilson's published interval for %i of %i", (wins, trials, low, high) => {
  expect(toChance(wins, trials).interval).toEqual([
    expect.closeTo(low, 4),
    expect.closeTo(high, 4),
  ]);
});

it('rolls fair dice, open ones too, in a simulation', () => {
  const referee = new SimulationReferee('fair');
  const { faces } = referee.roll('any', 'a', { count: 1000, sides: 6, open: true });

  expect(faces.filter((face) => face % 6 === 0)).toEqual([]);
  expect(sum(faces) / 1000).toBeCloseTo(4.2, 0);
});
