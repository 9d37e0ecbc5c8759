import { given, moved, refusalOf } from '../../../../../test/domain/rules/support/table.js';
import { palladium } from './palladium.js';

const withPowers = (...powers: string[]) =>
  given(palladium)
    .immortal('ann', { quickening: { permanent: 60 }, powers })
    .immortal('bo', { quickening: { permanent: 40, current: 0 } })
    .mortal('joe');

describe('palladium: powers', () => {
  it.each([
    [30.48, true],
    [30.49, false],
  ])('P9: 60 and 40 points reach 100 feet (at %d m: %s)', (distanceMeters, senses) => {
    const { answer } = withPowers().ask('ann', 'sense', { target: 'bo', distanceMeters });
    expect(answer).toMatchObject({ senses, sensed: senses, rangeFeet: 100 });
  });

  it('P9: holy ground is felt, and a mortal is not', () => {
    const { answer } = withPowers().ask('ann', 'sense', {
      target: 'joe',
      distanceMeters: 0,
      onHolyGround: true,
    });
    expect(answer).toMatchObject({ senses: false, feelsHolyGround: true });
  });

  it('P10: a power is bought once, with permanent points', () => {
    const table = withPowers();
    const buy = () => table.act('ann', 'buy-power', { power: 'empower-weapon' });
    expect(moved(buy())).toEqual(['ann → spent: 10 permanent', 'ann → ether: 10 current']);
    expect(table.sheet('ann').powers).toEqual(['empower-weapon']);
    expect(refusalOf(buy)).toMatchObject({ rule: 'P10', pointers: ['/power'] });
  });

  it('P10: The Last needs its ability named, and 50 points unless the deed stands', () => {
    const table = withPowers();
    const input = { power: 'the-last', ability: 'hayoka' };
    expect(refusalOf(() => table.act('ann', 'buy-power', { power: 'the-last' })).pointers).toEqual([
      '/ability',
    ]);
    expect(refusalOf(() => table.act('bo', 'buy-power', input)).pointers).toEqual(['/power']);
    expect(moved(table.act('bo', 'buy-power', input, { again: true }))).toEqual([
      'source → bo: 10 permanent',
      'bo → spent: 50 permanent',
    ]);
    expect(table.sheet('bo').lastAbilities).toEqual(['hayoka']);
  });

  it.each<[string, object, Record<string, number[]>, number, object]>([
    ['breath-without-air', { units: 3 }, { breath: [2, 2] }, 3, { lasts: 30, unit: 'minute' }],
    [
      'breath-without-air',
      { medium: 'buried' },
      { breath: [2, 2] },
      1,
      { lasts: 4, unit: 'second' },
    ],
    ['empower-weapon', { units: 2 }, {}, 2, { gain: '+2d6 damage' }],
    ['empower-weapon', { units: 2, empower: 'sdc' }, {}, 2, { gain: '+20 S.D.C.' }],
    ['extraordinary-strength', { units: 4 }, {}, 4, { lasts: 4, unit: 'melee' }],
    ['speed-of-the-stag', { units: 2 }, {}, 2, { lasts: 2, unit: 'minute' }],
    ['limited-invulnerability', { units: 3 }, {}, 6, { lasts: 3, unit: 'melee' }],
    ['increased-healing', { units: 5, target: 'joe' }, {}, 10, { lasts: 5, unit: 'hour' }],
    [
      'mental-assault',
      { target: 'joe' },
      { save: [14], duration: [3] },
      5,
      { resisted: false, lasts: 3 },
    ],
    ['mental-assault', { target: 'bo' }, { save: [10] }, 5, { resisted: true }],
    ['induce-pain', { psychic: true }, { save: [9] }, 10, { resisted: false, lasts: 1 }],
    ['greater-sense', {}, { recognition: [15] }, 5, { recognised: true }],
    ['greater-sense', {}, { recognition: [16] }, 5, { recognised: false }],
    ['quickening-memory', { recall: 'psyche' }, {}, 25, { recall: 'psyche' }],
  ])('P10: uses %s with %j and %j', (power, input, rolls, fuel, effect) => {
    const verdict = withPowers(power).act('ann', 'use-power', { power, ...input }, { rolls });
    expect(moved(verdict)).toEqual([`ann → spent: ${fuel} current`]);
    expect(verdict.effects).toMatchObject([{ type: 'power', power, ...effect }]);
  });

  it('P10: Healing Touch burns 3 of each pool', () => {
    const table = withPowers('healing-touch');
    const { effects } = table.act(
      'ann',
      'use-power',
      { power: 'healing-touch', target: 'joe' },
      { rolls: { healing: [8] } },
    );
    expect(effects).toMatchObject([{ target: 'joe', restored: 8 }]);
    expect(table.sheet('ann').quickening).toEqual({ permanent: 57, current: 57 });
  });

  it.each([
    [{ power: 'speed-of-the-stag' }, '/power'],
    [{ power: 'regeneration' }, '/power'],
    [{ power: 'healing-touch', target: 'bo' }, '/target'],
    [{ power: 'induce-pain', distanceMeters: 3.1 }, '/distanceMeters'],
    [{ power: 'induce-pain', units: 2 }, '/units'],
  ])('P10: refuses %j, unless it already stands', (input, pointer) => {
    const table = withPowers('healing-touch', 'induce-pain');
    expect(refusalOf(() => table.act('ann', 'use-power', input))).toMatchObject({
      rule: 'P10',
      pointers: [pointer],
    });
    expect(table.act('ann', 'use-power', input, { again: true }).warnings).toHaveLength(1);
  });

  it('P10: spends no more current points than there are', () => {
    const table = withPowers();
    expect(moved(table.act('ann', 'spend', { points: 4 }))).toEqual(['ann → spent: 4 current']);
    expect(refusalOf(() => table.act('bo', 'spend', { points: 1 })).pointers).toEqual(['/points']);
  });

  it('P10: tells what things cost, and what vampires and mages get', () => {
    const table = withPowers();
    expect(table.ask('bo', 'cost', { power: 'healing-touch' }).answer).toEqual({
      price: 40,
      use: { permanent: 3, current: 3 },
      owned: false,
      canBuy: true,
      canUse: false,
    });
    expect(table.ask('ann', 'skill-cost', { skill: 'history', target: 'bo' }).answer).toEqual({
      price: 2,
    });
    expect(table.ask('ann', 'vampire').answer).toMatchObject({
      nourishes: false,
      sideEffects: [expect.stringContaining('Vampires')],
    });
    expect(table.ask('ann', 'mage').answer.sideEffects).toHaveLength(7);
  });

  it.each([
    ['mental-assault', {}, 'must wait 1 minute', false],
    ['induce-pain', {}, 'must wait 1 minute', false],
    ['healing-touch', { healing: [1] }, '1 Hit Point to', false],
    ['greater-sense', {}, 'against 15%', true],
    ['the-last', {}, 'The Storyteller says', true],
  ])('P10: tells what comes of %s', (power, rolls, text, ruling) => {
    const { steps } = withPowers(power).act('ann', 'use-power', { power }, { rolls });
    expect(steps.at(-1)).toMatchObject({ text: expect.stringContaining(text), ruling });
  });

  it('P9: nobody senses himself', () => {
    const asked = { target: 'ann', distanceMeters: 0 };
    expect(refusalOf(() => withPowers().ask('ann', 'sense', asked)).pointers).toEqual(['/target']);
  });
});
