import { given, moved } from '../../../../../test/domain/rules/support/table.js';
import { nightlife } from './nightlife.js';

const points = (current: number) => ({ quickening: { max: 40, current } });
const duel = (connor: object = points(60), kane: object = points(45)) =>
  given(nightlife).immortal('connor', connor).immortal('kane', kane, { age: 300 });
const KILL = { victim: 'kane', victor: 'connor' };

describe('beheading', () => {
  it('N5: half is absorbed, and the rest is a storm', () => {
    const verdict = duel().behead(KILL);

    expect(moved(verdict)).toEqual([
      'kane → connor: 22 current',
      'source → connor: 1 max',
      'kane → ether: 40 max',
      'kane → ether: 23 current',
    ]);
    expect(verdict.effects.slice(0, 2)).toEqual([
      { type: 'storm', dice: '23', damage: 23, radiusMeters: 45.72 },
      { type: 'fatigue', character: 'connor', penaltyPercent: 2, turns: 2 },
    ]);
  });

  it.each([
    [82, [], 50 - 11],
    [83, [], 50 - 23],
    [82, ['lighter-quickening'], 50 - 5],
    [83, ['lighter-quickening'], 50 - 11],
  ])('N5: a save of %i against the new 82, with %j, leaves %i', (roll, advantages, left) => {
    const table = duel({ ...points(60), advantages });

    table.behead({ ...KILL, rolls: { 'storm-save': [roll] } });

    expect(table.sheet('connor').survivalPoints.current).toBe(left);
  });

  it('N5: the storm stops at 0 Survival Points, and does not kill', () => {
    const table = duel(points(900), points(1000));

    const { deaths } = table.behead(KILL);

    expect(table.sheet('connor').survivalPoints.current).toBe(0);
    expect(deaths).toMatchObject([{ character: 'kane' }]);
  });

  it.each([
    [45.72, 82],
    [45.73, 60],
    [null, 82],
  ])("N5: a bystander at %s m ends with %i, by the victim's own range", (distance, current) => {
    const table = duel(points(60), { ...points(45), disadvantages: ['strong-quickening'] });

    table
      .mortal('horton')
      .behead({ victim: 'kane', victor: 'horton', ranged: true, bystanders: { connor: distance } });

    expect(table.sheet('connor').quickening).toEqual({ max: 40, current });
  });

  it('N5: with no receiver, all of it is the storm', () => {
    const { effects, rolls } = duel().behead({ victim: 'kane' });

    expect(effects[0]).toMatchObject({ type: 'storm', damage: 45 });
    expect(rolls).toEqual({});
  });

  it('N5: the order is dishonour, noting, absorbing, partners, the save, then the personality', () => {
    const table = duel(points(41)).immortal('duncan', points(30));
    const rolls = { 'storm-save': [65], personality: [22] };

    const verdict = table.behead({ ...KILL, partners: ['duncan'], ranged: true, rolls });

    // 41 - 20 = 21 is noted; 21 + 22 + 22 = 65 saves; 22 absorbed is at least 21; 22 fails on 21.
    expect(table.sheet('connor')).toMatchObject({
      quickening: { max: 41, current: 65 },
      survivalPoints: { current: 39 },
      personalitySwitched: true,
    });
    expect(Object.keys(verdict.rolls)).toEqual(['storm-save', 'storm-save:duncan', 'personality']);
    expect(verdict.effects).toContainEqual(expect.objectContaining({ type: 'fatigue', turns: 2 }));
  });

  it.each([
    [22, 22, false],
    [22, 23, true],
    [23, 100, false],
  ])('N6: absorbing 22 with %i, a roll of %i switches: %s', (noted, roll, switched) => {
    const table = duel(points(noted));

    table.behead({ ...KILL, rolls: { personality: [roll] } });

    expect(table.sheet('connor').personalitySwitched).toBe(switched);
  });

  it.each([
    [90, 'light'],
    [10, 'dark'],
  ])('N6: a victim with Humanity %i makes it %s', (humanity, toward) => {
    const table = duel(points(5), { ...points(45), humanity });

    const { effects } = table.behead({ ...KILL, rolls: { personality: [6] } });

    expect(effects).toContainEqual({ type: 'dark-quickening', character: 'connor', toward });
  });

  it("N7: each partner loses the victim's half, or all they have, and it is not absorbed for N6", () => {
    const table = duel(points(23)).immortal('duncan', points(30)).immortal('richie', points(7));

    const { effects, rolls } = table.behead({ ...KILL, partners: ['duncan', 'richie'] });

    const held = ['connor', 'duncan', 'richie'].map((name) => table.sheet(name).quickening.current);
    expect(held).toEqual([23 + 22 + 22 + 7, 8, 0]);
    expect(effects).toContainEqual({ type: 'unconscious', character: 'richie', minutes: 20 });
    expect(rolls).not.toHaveProperty('personality');
  });
});
