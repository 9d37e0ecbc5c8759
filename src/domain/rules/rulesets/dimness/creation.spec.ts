import { given, moved, refusalOf } from '../../../../../test/domain/rules/support/table.js';
import { dimness } from './dimness.js';

const table = () => given(dimness);
const total = (traits: Record<string, number>) => Object.values(traits).reduce((a, b) => a + b, 0);

describe('creation', () => {
  it('D1: fills a sheet from a name alone, on the budget', () => {
    const sheet = table().immortal('john').sheet('john');

    expect([sheet.statistics, sheet.skills, sheet.backgrounds].map(total)).toEqual([75, 60, 7]);
    expect(sheet).toMatchObject({ quickening: { rating: 1, points: 0 }, bondedWeapons: ['sword'] });
    expect(dimness.sheet.safeParse(sheet).success).toBe(true);
    expect(table().findings({})).toEqual([]);
  });

  it.each([
    [{}, 1],
    [{ rating: 0 }, 1],
    [{ rating: 3 }, 3],
  ])('D1: a pre-immortal stated as %j has rating 0, then %i', (quickening, rating) => {
    const game = table().preImmortal('richie', { quickening });
    expect(game.sheet('richie').quickening.rating).toBe(0);

    expect(moved(game.firstDeath('richie', false))).toEqual([`source → richie: ${rating} rating`]);
  });

  it.each([
    [{}, 9, 0],
    [{}, 409, 40],
    [{ points: 3 }, 409, 3],
  ])('D2: %j at the age of %i starts with %i points, on the budget', (quickening, age, points) => {
    const sheet = table().immortal('john', { quickening }, { age }).sheet('john');

    expect(sheet.quickening).toEqual({ rating: 1, points });
    expect(table().findings({ quickening }, age)).toEqual([]);
  });

  it('D1: derives two enemies for each dot of Age', () => {
    const game = table().immortal('john', { backgrounds: { Age: 3 }, quickening: { rating: 2 } });

    expect(game.derived('john')).toMatchObject({
      enemies: 6,
      ageForWillpower: 1,
      nextLevelCost: 12,
      darkQuickeningAbove: 11,
    });
  });

  it.each([
    [{ arcane: 15 }, []],
    [{ arcane: 14, quickening: { rating: 3 } }, [null]],
    [{ backgrounds: { age: 5, teacher: 4 } }, []],
    [{ backgrounds: { age: 5, teacher: 5 } }, [null]],
    [{ backgrounds: { age: 6 } }, ['backgrounds.age']],
    [{ skills: { melee: 76 }, backgrounds: {} }, [null]],
    [{ skills: { melee: 76 }, backgrounds: { age: 1 } }, []],
    [{ quickening: { points: 1 } }, ['quickening.points']],
    [{ gifts: [{ name: 'dogs' }], quickening: { rating: 2 } }, []],
    [{ gifts: [{ name: 'dogs', primary: false }] }, ['gifts', 'gifts']],
    [{ gifts: [{ name: 'dogs', known: false }] }, []],
  ])('D1: finds in %j the fields %j', (stated, fields) => {
    expect(
      table()
        .findings(stated)
        .map(({ field }) => field),
    ).toEqual(fields);
  });

  it('D1: rolls varied sheets within the budget', () => {
    const sheets = Array.from({ length: 100 }, (_, seed) => table().random(`${seed}`).sheet);

    expect(sheets.flatMap((sheet) => table().findings(sheet))).toEqual([]);
    expect(new Set(sheets.map(({ quickening }) => quickening.rating)).size).toBe(3);
    expect(table().random('7').sheet).toEqual(sheets[7]);
  });

  it.each([
    [{ quickening: { rating: 101 } }, 'D1', '/sheet/quickening/rating'],
    [{ willpower: { permanent: 2, current: 3 } }, 'D1', '/sheet/willpower/current'],
    [{ game: 0 }, 'D1', '/sheet/game'],
    [{ gifts: [{ name: 'Dogs' }, { name: 'dogs' }] }, 'D4', '/sheet/gifts'],
    [{ gifts: ['a', 'b'].map((name) => ({ name, primary: true })) }, 'D4', '/sheet/gifts'],
    [{ health: { damage: 1, aggravated: 2 } }, 'D9', '/sheet/health/damage'],
    [{ bondedWeapons: ['axe', 'sword'] }, 'D10', '/sheet/bondedWeapons'],
    [{ flaws: ['no-buzz', 'no-buzz'] }, 'D14', '/sheet/flaws'],
  ])('D1: refuses %j', (stated, rule, pointer) => {
    expect(refusalOf(() => table().immortal('john', stated))).toMatchObject({
      rule,
      pointers: [pointer],
    });
  });
});

describe('merits and flaws', () => {
  it.each([
    [{ merits: ['two-swords'] }, 2],
    [{ flaws: ['no-sword'] }, 0],
  ])('D14: %j starts with %i bonded weapons', (stated, count) => {
    expect(table().immortal('john', stated).sheet('john').bondedWeapons).toHaveLength(count);
  });

  it.each([
    [{ merits: ['two-swords'] }, 13],
    [{ flaws: ['no-sword'] }, 18],
    [{ flaws: ['no-teacher'] }, 17],
    [{ flaws: ['no-buzz'] }, 19],
    [{ flaws: ['pre-dead'] }, 20],
    [{ flaws: ['scarring'] }, 16],
  ])('D14: %j leaves %i freebies', (stated, arcane) => {
    expect(table().findings({ ...stated, arcane })).toEqual([]);
    expect(table().findings({ ...stated, arcane: arcane + 1 })).toHaveLength(1);
  });

  it.each([
    [
      [{ name: 'dogs' }, { name: 'fire' }],
      [true, false],
    ],
    [
      [{ name: 'dogs' }, { name: 'fire', primary: true }],
      [false, true],
    ],
    [
      [{ name: 'dogs', primary: false }, { name: 'fire' }],
      [false, true],
    ],
    [[{ name: 'dogs', primary: false }], [false]],
  ])('D1: of the gifts %j, primary is %j', (gifts, expected) => {
    const sheet = table().immortal('john', { gifts }).sheet('john');

    expect(sheet.gifts).toMatchObject(expected.map((primary) => ({ primary })));
  });
});
