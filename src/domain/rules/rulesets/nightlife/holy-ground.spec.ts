import { given, moved, refusalOf } from '../../../../../test/domain/rules/support/table.js';
import { nightlife } from './nightlife.js';

const chapel = () =>
  given(nightlife)
    .immortal('kane', { quickening: { max: 40, current: 61 } })
    .immortal('darius', { quickening: { max: 90, current: 80 } })
    .mortal('monk');
const rolls = { 'ground-drain': [7] };
const HOLY_GROUND_KILL = { victim: 'darius', victor: 'kane', holyGround: true, rolls };

describe('holy ground', () => {
  it("N9: the ground takes all of the victim and three quarters of the striker's current", () => {
    const table = chapel();

    const verdict = table.behead({ ...HOLY_GROUND_KILL, choices: { maxLoss: 10 } });

    expect(moved(verdict)).toEqual([
      'kane → ground: 45 current',
      'kane → ground: 10 max',
      'darius → ground: 90 max',
      'darius → ground: 80 current',
    ]);
    expect(table.sheet('kane').survivalPoints).toEqual({ max: 43, current: 43 });
    expect(verdict.effects.map(({ type }) => type)).toEqual(['death']);
  });

  it('N9: killing a mortal there is a breach, at the same price', () => {
    const table = chapel();
    table.act('kane', 'wound', { points: 20 });

    const verdict = table.behead({ ...HOLY_GROUND_KILL, victim: 'monk' });

    expect(verdict.breaches).toEqual([{ rule: 'holy-ground' }]);
    expect(moved(verdict)).toEqual(['kane → ground: 45 current']);
    expect(table.sheet('kane').survivalPoints).toEqual({ max: 43, current: 30 });
  });

  it('N9: a ranged blow there costs half of what the ground left', () => {
    const table = chapel();

    table.behead({ ...HOLY_GROUND_KILL, ranged: true });

    expect(table.sheet('kane').quickening).toEqual({ max: 40, current: 8 });
  });

  it('N9: too large a maxLoss is refused, unless the deed is already stored', () => {
    const table = chapel();
    const tooMuch = { ...HOLY_GROUND_KILL, choices: { maxLoss: 41 } };

    expect(refusalOf(() => table.behead(tooMuch))).toMatchObject({
      rule: 'N9',
      pointers: ['/choices/maxLoss'],
    });
    expect(table.behead({ ...tooMuch, again: true }).warnings).toHaveLength(1);
    expect(table.sheet('kane').quickening.max).toBe(0);
  });

  it('N9: elsewhere, maxLoss only earns a warning', () => {
    const table = chapel();

    const { warnings } = table.behead({
      victim: 'darius',
      victor: 'kane',
      choices: { maxLoss: 5 },
    });

    expect(warnings).toHaveLength(1);
    expect(table.sheet('kane').quickening.max).toBe(41);
  });

  it('N9: merely attacking a mortal is punished too', () => {
    const verdict = chapel().act('kane', 'attack-on-holy-ground', { target: 'monk' }, { rolls });

    expect(moved(verdict)).toEqual(['kane → ground: 45 current']);
    expect(verdict.breaches).toEqual([{ rule: 'holy-ground' }]);
  });

  it.each([
    [20, true],
    [21, false],
  ])('N9: with Will 20, a roll of %i allows an attack on an immortal: %s', (roll, passed) => {
    const verdict = chapel().act(
      'kane',
      'attack-on-holy-ground',
      { target: 'darius' },
      { rolls: { will: [roll] } },
    );

    expect(verdict.effects).toMatchObject([{ passed }]);
    expect(verdict.breaches).toEqual(passed ? [{ rule: 'holy-ground' }] : []);
    expect(moved(verdict)).toEqual([]);
  });
});
