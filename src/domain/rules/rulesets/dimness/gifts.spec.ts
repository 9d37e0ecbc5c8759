import { given, refusalOf } from '../../../../../test/domain/rules/support/table.js';
import { forPlayers } from '../../for-players.js';
import { dimness } from './dimness.js';

const DUNCAN = {
  quickening: { rating: 1 },
  gifts: [{ name: 'Reflexes', level: 2, primary: true }],
};
const CANIS = {
  quickening: { rating: 3 },
  backgrounds: { Age: 4 },
  gifts: [
    { name: 'hounds', level: 5, primary: true },
    { name: 'reflexes', level: 4 },
  ],
};
const KILL = { victor: 'duncan', victim: 'canis' };

const duel = (duncan: object = DUNCAN, canis: object = CANIS) =>
  given(dimness).immortal('duncan', duncan).immortal('canis', canis);
const many = (count: number, prefix: string, level = 1) =>
  Array.from({ length: count }, (_, index) => ({ name: `${prefix}${index}`, level }));

describe('gifts', () => {
  it("D4: the victim's arrive asleep, and one that the victor has keeps its level", () => {
    const table = duel({ ...DUNCAN, quickening: { rating: 5 } });

    const { rolls } = table.behead(KILL);

    expect(table.sheet('duncan').gifts).toEqual([
      { name: 'Reflexes', level: 2, primary: true },
      { name: 'hounds', level: 0, primary: false },
    ]);
    expect(table.sheet('canis').gifts).toHaveLength(2);
    expect(rolls).toEqual({});
  });

  it.each([
    [[9, 9], [14, 1], [2, 0], 0],
    [[11, 12], [15, 1], [3, 1], 1],
  ])('D4: %j at 10 and %j at 15 give levels %j and Arcane %i', (easy, hard, levels, arcane) => {
    const table = duel();

    table.behead({
      ...KILL,
      rolls: { 'gift:Reflexes:2': easy, 'gift:hounds:2': hard, 'arcane:2': easy },
    });

    expect(table.sheet('duncan')).toMatchObject({
      gifts: levels.map((level) => ({ level })),
      arcane,
    });
  });

  it('D4: a gift passes on with what it does, but not with who knows of it', () => {
    const gift = { name: 'fury', boosts: ['strength'], costsWillpower: true };
    const table = duel(DUNCAN, { gifts: [{ ...gift, level: 3, known: true }] });

    table.behead(KILL);

    expect(table.sheet('duncan').gifts[1]).toEqual({ ...gift, level: 0, primary: false });
  });

  it('D4: each level rolls its own rating in dice', () => {
    const table = duel({ ...DUNCAN, quickening: { rating: 1, points: 12 } });

    table.behead({ ...KILL, rolls: { 'gift:Reflexes:2': [11, 1], 'gift:Reflexes:3': [1, 1, 13] } });

    expect(table.sheet('duncan').gifts[0].level).toBe(4);
    expect(
      refusalOf(() => duel().behead({ ...KILL, rolls: { 'arcane:2': [1] } })).pointers,
    ).toEqual(['/rolls/arcane:2']);
  });

  it.each([
    [14, false],
    [15, true],
  ])('D4: after a roll of %i the player hears of the gift: %s', (face, heard) => {
    const table = duel();

    const verdict = table.behead({ ...KILL, rolls: { 'gift:hounds:2': [face, 1] } });

    const playerVerdict = forPlayers(verdict);
    expect(JSON.stringify(playerVerdict).includes('hounds')).toBe(heard);
    expect(JSON.stringify(dimness.redact?.(table.sheet('duncan'))).includes('hounds')).toBe(heard);
  });

  it("D4: rolls every one of a hundred gifts for 5,000 years' points", () => {
    const table = duel({ quickening: { points: 500 }, gifts: [] }, { gifts: many(100, 'gift') });

    const { rolls } = table.behead(KILL);

    expect(Object.keys(rolls)).toHaveLength(12 * 101);
  });

  it.each([500, 1_000_000])('D4: bounds the dice and the gifts with %i points', (points) => {
    const table = duel(
      { quickening: { points }, gifts: many(400, 'own') },
      { gifts: many(500, 'new') },
    );

    const { rolls, steps } = table.behead(KILL);

    const forGifts = Object.entries(rolls).filter(([name]) => name.startsWith('gift:'));
    expect(forGifts.flatMap(([, { faces }]) => faces).length).toBeLessThanOrEqual(10_000);
    expect(steps.length).toBeLessThan(20);
    expect(dimness.sheet.parse(table.sheet('duncan')).gifts).toHaveLength(500);
  });
});

describe('skills absorbed', () => {
  it("D3: the victim's rating times Age goes to the Storyteller alone", () => {
    const table = duel();

    const verdict = table.behead(KILL);

    expect(table.sheet('duncan').absorbed.dots).toBe(12);
    expect(JSON.stringify(forPlayers(verdict))).not.toMatch(/D3|absorbed/);
  });

  it('D3: the player sees the dots only when the skill comes up', () => {
    const table = duel({ skills: { Computer: 1 }, absorbed: { dots: 12 } });

    const spent = table.act('duncan', 'spend-absorbed', { skill: 'computer', dots: 5 });
    table.act('duncan', 'reveal-skill', { skill: 'COMPUTER' });

    expect(forPlayers(spent)).toMatchObject({ steps: [], changes: [] });
    const { skills, absorbed } = table.sheet('duncan');
    expect([skills, absorbed]).toEqual([{ Computer: 6 }, { dots: 7, skills: {} }]);
  });

  it.each([
    ['spend-absorbed', { skill: 'law', dots: 3 }, '/dots'],
    ['spend-absorbed', { skill: 'melee', dots: 1 }, '/dots'],
    ['spend-absorbed', { skill: '__proto__', dots: 1 }, '/dots'],
    ['reveal-skill', { skill: 'law' }, '/skill'],
  ])('D3: refuses %s %j, unless it already stands', (type, input, pointer) => {
    const table = duel({ absorbed: { dots: 2, skills: { melee: 100 } } });

    expect(refusalOf(() => table.act('duncan', type, input))).toMatchObject({
      rule: 'D3',
      pointers: [pointer],
    });
    expect(table.act('duncan', type, input, { again: true }).warnings).toHaveLength(1);
    expect(dimness.sheet.safeParse(table.sheet('duncan')).success).toBe(true);
  });
});
