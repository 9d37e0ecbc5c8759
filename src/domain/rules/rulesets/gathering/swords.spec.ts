import { given, moved, refusalOf } from '../../../../../test/domain/rules/support/table.js';
import { gathering } from './gathering.js';

const KATANA = { name: 'katana', rating: 5, capacity: 5, stored: 5 };
const ivan = (stated: object = {}) =>
  given(gathering).immortal('ivan', { abilities: { melee: 3 }, swords: [KATANA], ...stated });
const TIRED = { quickening: { permanent: 5, temporary: 1 } };

describe('stored points', () => {
  it('G4: draws one for each success', () => {
    const table = ivan(TIRED);

    const verdict = table.act('ivan', 'draw-from-sword', {}, { rolls: { draw: [6, 7, 9, 1, 5] } });

    expect(moved(verdict)).toEqual(['source → ivan: 2 temporary', 'ivan → spent: 2 sword']);
    expect(table.sheet('ivan').swords).toEqual([{ ...KATANA, stored: 3 }]);
  });

  it.each([
    ['draws nothing on a failure', TIRED, {}, [6, 1, 2, 2, 2], [5, 5]],
    ['loses one for each 1 of a botch', TIRED, {}, [6, 1, 1, 1, 2], [5, 2]],
    ['loses a dot when emptied', TIRED, {}, [6, 6, 6, 6, 6], [4, 0]],
    ['stops where asked', TIRED, { points: 4 }, [6, 6, 6, 6, 6], [5, 1]],
    ['stops at the limit', { quickening: { temporary: 3 } }, {}, [6, 6, 6, 6, 6], [5, 4]],
    [
      'botches no more than it holds',
      { swords: [{ ...KATANA, stored: 1 }] },
      {},
      [1, 1, 1, 2, 2],
      [4, 0],
    ],
  ])('G4: %s', (_what, stated, input, draw, [rating, stored]) => {
    const table = ivan(stated);

    table.act('ivan', 'draw-from-sword', input, { rolls: { draw } });

    expect(table.sheet('ivan').swords).toMatchObject([{ rating, stored }]);
  });

  it('G4: stores in the sword that is named', () => {
    const table = ivan({
      swords: [
        { ...KATANA, stored: 1 },
        { name: 'Dirk', stored: 1 },
      ],
    });

    table.act('ivan', 'store-in-sword', { sword: 'dirk', points: 2 });

    expect(table.sheet('ivan')).toMatchObject({
      quickening: { temporary: 2 },
      swords: [{ stored: 1 }, { stored: 3 }],
    });
  });

  it('G4: moves dots between swords, but not below Melee', () => {
    const table = ivan({ swords: [KATANA, { name: 'dirk' }] });

    table.act('ivan', 'move-sword-dots', { sword: 'katana', dots: 2 });

    expect(table.sheet('ivan').swords).toMatchObject([{ rating: 3 }, { rating: 6 }]);
    expect(refusalOf(() => table.act('ivan', 'move-sword-dots')).pointers).toEqual(['/dots']);
  });

  it('G5: loses them with the sword', () => {
    const table = ivan();

    expect(moved(table.act('ivan', 'lose-sword'))).toEqual(['ivan → ether: 5 sword']);
    expect(table.sheet('ivan').swords).toEqual([]);
  });
});

describe('bonding and experience', () => {
  it("G5: gives the rulebook's example of a second sword", () => {
    const table = ivan({ experience: 30 });
    const second = () => [table.sheet('ivan').swords[1], table.sheet('ivan').experience];

    const verdict = table.act('ivan', 'bond-sword', { sword: 'magic' });
    expect(moved(verdict)).toEqual(['ivan → spent: 1 permanent', 'ivan → ether: 2 temporary']);
    expect(second()).toEqual([{ name: 'magic', rating: 3, capacity: 1, stored: 0 }, 30]);

    table.act('ivan', 'bond-sword', { sword: 'magic', capacity: 3 });
    expect(second()).toMatchObject([{ rating: 3, capacity: 3 }, 15]);

    table.act('ivan', 'spend-experience', { group: 'swords', trait: 'magic' });
    expect(second()).toMatchObject([{ rating: 4, capacity: 4 }, 0]);
  });

  it('G5: takes up a sword for nothing, within the total of 10', () => {
    const table = ivan({ swords: [{ rating: 8 }] });

    const verdict = table.act('ivan', 'bond-sword', { sword: 'axe', capacity: 0, damageBonus: 5 });

    expect(moved(verdict)).toEqual([]);
    expect(table.sheet('ivan').swords[1]).toMatchObject({ rating: 2, capacity: 0, damageBonus: 5 });
  });

  it('G5: adds a Sword dot but no capacity with a Melee dot, which bars Proficiencies', () => {
    const table = ivan({ proficiencies: { Flame: 1 } });
    const flame = () =>
      table.act('ivan', 'use-power', { power: 'flame', points: 1, sword: 'katana' });
    expect(moved(flame())).toEqual(['ivan → spent: 1 temporary']);
    table.act('ivan', 'gain-experience', { points: 7 });

    table.act('ivan', 'spend-experience', { group: 'abilities', trait: 'Melee' });

    expect(table.sheet('ivan')).toMatchObject({
      experience: 1,
      swords: [{ rating: 6, capacity: 5 }],
    });
    expect(refusalOf(flame)).toMatchObject({ rule: 'G5', pointers: ['/sword'] });
  });

  it.each([
    [{ group: 'attributes', trait: 'dexterity' }, 0, 16],
    [{ group: 'abilities', trait: 'occult' }, 0, 3],
    [{ group: 'willpower' }, 0, 4],
    [{ group: 'swords' }, 0, 25],
    [{ group: 'capacity' }, 0, 25],
    [{ group: 'capacity', trait: 'a new one' }, 1, 0],
    [{ group: 'proficiencies', trait: 'Flame' }, 0, null],
  ])('G5: prices %j', (input, permanent, experience) => {
    expect(ivan().ask('ivan', 'cost', input).answer).toEqual({ permanent, experience });
  });

  it('G15: buys a Proficiency at the stated price', () => {
    const table = ivan({ experience: 10 });

    table.act('ivan', 'buy-power', { power: 'Flame', experience: 7 });

    expect(table.sheet('ivan')).toMatchObject({ experience: 3, proficiencies: { Flame: 1 } });
  });
});

describe.each([
  ['G4', 'draw-from-sword', { sword: 'axe' }, {}, '/sword'],
  ['G4', 'draw-from-sword', {}, { swords: [{ stored: 0 }] }, '/sword'],
  ['G4', 'store-in-sword', { points: 1 }, {}, '/points'],
  ['G4', 'move-sword-dots', {}, {}, '/sword'],
  ['G4', 'bond-sword', { sword: 'axe' }, { swords: [{}, {}] }, '/sword'],
  ['G4', 'spend-experience', { group: 'swords' }, { swords: [{ rating: 10 }] }, '/trait'],
  ['G5', 'bond-sword', { sword: 'katana' }, { experience: 99 }, '/capacity'],
  ['G5', 'bond-sword', { sword: 'axe', capacity: 2 }, { experience: 4 }, '/capacity'],
  ['G5', 'bond-sword', { sword: 'axe' }, { quickening: { permanent: 0 } }, '/capacity'],
  ['G5', 'spend-experience', { group: 'attributes', trait: 'luck' }, {}, '/trait'],
  ['G5', 'spend-experience', { group: 'willpower' }, { experience: 3 }, '/trait'],
  ['G5', 'gain-experience', { points: 1 }, { experience: 1_000_000 }, '/points'],
  ['G15', 'use-power', { power: 'Flame', points: 1 }, {}, '/power'],
])('%s %s with %j, given %j', (rule, type, input, stated, pointer) => {
  it('is refused', () => {
    const refusal = refusalOf(() => ivan(stated).act('ivan', type, input));

    expect(refusal).toMatchObject({ rule, pointers: [pointer] });
  });

  it('stands with a warning when judged again', () => {
    const table = ivan(stated);

    const { warnings } = table.act('ivan', type, input, { again: true });

    expect(warnings).toHaveLength(1);
    expect(gathering.sheet.safeParse(table.sheet('ivan')).error).toBeUndefined();
    expect(gathering.check?.(table.sheet('ivan'))).toEqual([]);
  });
});
