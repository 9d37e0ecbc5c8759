import { given, moved, refusalOf } from '../../../../../test/domain/rules/support/table.js';
import { nightlife } from './nightlife.js';

const connor = () =>
  given(nightlife).immortal('connor', {
    abilities: { fitness: 34, intellect: 24, will: 17 },
    quickening: { current: 50 },
    bondedWeapon: 'katana',
  });

describe('powers', () => {
  it.each([
    [{ power: 'breathe-without-air' }, 6, { turns: 34 }],
    [{ power: 'empower-bonded-weapon', steps: 5 }, 25, { turns: 6, toHitPercent: 25 }],
    [{ power: 'empower-bonded-weapon', steps: 5, bonus: 'damage' }, 25, { turns: 6, damage: 10 }],
    [
      { power: 'empower-abilities', steps: 3, ability: 'luck' },
      30,
      { turns: 6, ability: 'luck', bonus: 15 },
    ],
    [{ power: 'quickening-luck' }, 10, {}],
    [{ power: 'weapon-hide' }, 10, { hours: 17 }],
  ])('N13: %j costs %i', (input, cost, effect) => {
    const verdict = connor().act('connor', 'use-power', input);

    expect(moved(verdict)).toEqual([`connor → spent: ${cost} current`]);
    expect(verdict.effects).toEqual([
      { type: 'power', character: 'connor', power: input.power, ...effect },
    ]);
  });

  it('N13: Quickening Fate is paid for once, and gives a fact for each passed Check', () => {
    const rolls = { 'fate-1': [47], 'fate-2': [48], 'fate-3': [1] };

    const verdict = connor().act(
      'connor',
      'use-power',
      { power: 'quickening-fate', facts: 3 },
      { rolls },
    );

    expect(moved(verdict)).toEqual(['connor → spent: 3 current']);
    expect(verdict.effects).toMatchObject([{ turns: 4, factsLearned: 2 }]);
  });

  it.each([
    ['N9', { power: 'weapon-hide', onHolyGround: true }, '/onHolyGround'],
    ['N13', { power: 'empower-bonded-weapon', steps: 6 }, '/steps'],
    ['N13', { power: 'quickening-luck', steps: 2 }, '/steps'],
    ['N13', { power: 'empower-abilities' }, '/ability'],
    ['N13', { power: 'empower-abilities', ability: 'will', steps: 6 }, '/power'],
  ])('%s: %j is refused, or warns if stored', (rule, input, pointer) => {
    const use = (again: boolean) => connor().act('connor', 'use-power', input, { again });

    expect(refusalOf(() => use(false))).toMatchObject({ rule, pointers: [pointer] });
    expect(use(true).warnings).toHaveLength(1);
  });

  it.each([
    [
      { power: 'empower-abilities', steps: 6 },
      { pool: 'current', points: 60, affordable: false, turns: 6 },
    ],
    [{ advantage: 'soft-quickening' }, { pool: 'max', points: 10, affordable: true }],
    [{ disadvantage: 'body-scar' }, { pool: 'max', points: 24, affordable: true }],
  ])('N13: tells the cost of %j', (input, answer) => {
    expect(connor().ask('connor', 'cost', input).answer).toEqual(answer);
  });

  it('N13: the cost of nothing is refused', () => {
    expect(refusalOf(() => connor().ask('connor', 'cost')).pointers).toEqual(['/power']);
  });

  it('N13: that an empowered weapon has only one of the two bonuses is marked as a ruling', () => {
    const table = given(nightlife).immortal('connor', { bondedWeapon: 'katana' });

    const { steps } = table.act('connor', 'use-power', { power: 'empower-bonded-weapon' });

    expect(steps.at(-1)).toMatchObject({
      text: expect.stringContaining('+5% to hit'),
      ruling: true,
    });
  });
});
