import { given, moved, refusalOf } from '../../../../../test/domain/rules/support/table.js';
import { nightlife } from './nightlife.js';

// Kane leaves a storm of 30 within 20 yards, and Connor absorbs 30.
const scene = (connor: object = {}, duncan: object = {}) =>
  given(nightlife)
    .immortal('connor', { quickening: { max: 40 }, ...connor })
    .immortal('kane', { quickening: { max: 60 } })
    .immortal('duncan', duncan);
const KILL = { victim: 'kane', victor: 'connor' };

describe('the storm', () => {
  it.each([
    [18, 26, {}, 20],
    [18, 25, {}, 35],
    [null, 26, {}, 20],
    [19, 26, {}, 50],
    [18, 26, { advantages: ['lighter-quickening'] }, 35],
    [18, 21, { quickening: { max: 25 }, disadvantages: ['allergic-quickening'] }, 20],
  ])('N5: at %s m, a bystander who rolls %i with %j is left %i', (distance, roll, sheet, left) => {
    const table = scene({}, sheet);

    table.behead({
      ...KILL,
      bystanders: { duncan: distance },
      rolls: { 'storm-save:duncan': [roll] },
    });

    expect(table.sheet('duncan').survivalPoints.current).toBe(left);
  });

  it('N5: mortals take it all, and a pre-immortal cannot be told from one', () => {
    const kill = { victim: 'kane', victor: 'horton', bystanders: { joe: 5 } };

    const mortal = scene().mortal('horton').mortal('joe').behead(kill);
    const latent = scene().mortal('horton').preImmortal('joe').behead(kill);

    expect(mortal.effects.filter(({ type }) => type === 'storm-damage')).toEqual([
      { type: 'storm-damage', character: 'horton', damage: 60, down: true },
      { type: 'storm-damage', character: 'joe', damage: 60, down: true },
    ]);
    expect(latent).toEqual(mortal);
  });

  it.each([
    [39, false],
    [40, true],
  ])('N5: a storm of %i strikes a mortal down: %s', (current, down) => {
    const table = given(nightlife).immortal('kane', { quickening: { current } }).mortal('joe');

    const { effects } = table.behead({ victim: 'kane', victor: 'joe' });

    expect(effects).toContainEqual(expect.objectContaining({ type: 'storm-damage', down }));
  });

  it('N5: fatigue counts against rolls until its turns have passed', () => {
    const table = scene();
    const chance = () => table.ask('connor', 'roll', { trait: 'sword' }).answer.chance;
    table.behead(KILL);

    table.act('connor', 'heal', { turns: 2 });
    expect(chance()).toBe(47);
    table.act('connor', 'heal');
    expect(chance()).toBe(50);
  });

  it('N13: the receiver may use Luck once', () => {
    const table = scene({ quickening: { max: 30 } });
    const rolls = { 'storm-save': [99], reroll: [60], personality: [99] };

    const verdict = table.behead({ ...KILL, choices: { luck: true }, rolls });

    expect(moved(verdict).filter((line) => line.includes('spent'))).toHaveLength(1);
    expect(table.sheet('connor')).toMatchObject({
      survivalPoints: { current: 35 },
      personalitySwitched: true,
    });
  });

  it.each([false, true])(
    'N11: an unconscious victor is refused (holy ground: %s)',
    (holyGround) => {
      const behead = (again: boolean) =>
        scene({ quickening: { current: 0 } }).behead({ ...KILL, holyGround, again });

      expect(refusalOf(() => behead(false))).toMatchObject({ rule: 'N11', pointers: ['/victor'] });
      expect(behead(true).warnings).toHaveLength(1);
    },
  );
});
