import { given, refusalOf } from '../../../../../test/domain/rules/support/table.js';
import { dimness } from './dimness.js';

const table = (rating = 4) =>
  given(dimness)
    .immortal('john')
    .immortal('foe', { quickening: { rating } })
    .immortal('amanda')
    .preImmortal('richie')
    .mortal('joe');
const KILL = { victor: 'john', victim: 'foe' };

describe('the storm', () => {
  it.each([
    [4, ['4d10 10', '3d10 20', '2d10 30']],
    [2, ['2d10 10', '1d10 20']],
    [1, ['1d10 10']],
  ])('D6: a rating of %i gives %j', (rating, bands) => {
    const storms = table(rating)
      .behead(KILL)
      .effects.filter(({ type }) => type === 'storm');

    expect(storms.map(({ dice, radiusYards }) => [dice, radiusYards].join(' '))).toEqual(bands);
  });

  it.each([
    [9, 4],
    [10, 3],
    [27, 2],
    [28, undefined],
    [null, undefined],
  ])('D6: a bystander at %s metres faces %s dice', (amanda, dice) => {
    const { rolls } = table().behead({ ...KILL, bystanders: { amanda } });

    expect(rolls['storm:amanda']?.faces.length).toBe(dice);
  });

  it('D6: wounds partners and bystanders of every kind, and not the victor', () => {
    const game = table();

    const { effects } = game.behead({
      ...KILL,
      partners: ['amanda'],
      bystanders: { richie: 15, joe: 25 },
      rolls: { 'storm:amanda': [6, 7, 14, 5], 'storm:richie': [6, 1, 1], 'storm:joe': [9, 9] },
    });

    expect(['john', 'amanda', 'richie'].map((name) => game.sheet(name).health)).toMatchObject([
      { damage: 0 },
      { damage: 3, aggravated: 3 },
      { damage: 1 },
    ]);
    expect(effects).toContainEqual({
      type: 'wound',
      character: 'joe',
      levels: 2,
      aggravated: true,
    });
  });

  it('D6: wounds a killer who has no Quickening to heal by', () => {
    const game = table(1);

    game.behead({ victim: 'foe', victor: 'richie', rolls: { 'storm:richie': [8] } });

    expect(game.sheet('richie').health.damage).toBe(1);
  });

  it.each([
    [7, ['joe'], ['foe'], 0],
    [8, ['joe'], ['joe', 'foe'], 0],
    [8, [], ['foe'], 1],
  ])(
    'D6: %i levels on a mortal, with %j at risk, end the lives of %j',
    (levels, mayDie, dead, warned) => {
      const { deaths, warnings } = table(levels).behead({
        ...KILL,
        bystanders: { joe: 1 },
        choices: { mayDie },
        rolls: { 'storm:joe': Array<number>(levels).fill(6) },
      });

      expect(deaths.map(({ character }) => character)).toEqual(dead);
      expect(warnings).toHaveLength(warned);
    },
  );

  it.each(['joe', 'richie'])('D6: refuses to risk %s, who is no mortal nearby', (slug) => {
    const kill = { ...KILL, bystanders: { richie: 1 }, choices: { mayDie: [slug] } };

    expect(refusalOf(() => table().behead(kill)).rule).toBe('D6');
  });

  it('D6: does not reach a killer at range', () => {
    expect(table().behead({ victim: 'foe', victor: 'joe', ranged: true }).rolls).toEqual({});
  });

  it('D7: the eruption has a die for every 100 vitae, and wounds the killer', () => {
    const game = table(1);

    game.behead({ ...KILL, holyGround: true, rolls: { eruption: [5], 'storm:john': [6, 6, 1] } });

    expect(game.sheet('john').health).toMatchObject({ damage: 2, aggravated: 2 });
  });
});
