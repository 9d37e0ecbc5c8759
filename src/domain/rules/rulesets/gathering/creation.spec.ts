import { given, refusalOf } from '../../../../../test/domain/rules/support/table.js';
import { gathering } from './gathering.js';

const sheetOf = (stated: object, options = {}) =>
  given(gathering, options).immortal('ivan', stated).sheet('ivan');
const budgetFindings = (stated: object, age: number | null = null, options = {}) =>
  given(gathering, options)
    .findings(stated, age)
    .map(({ rule, field }) => [rule, field]);

describe('a starting sheet', () => {
  it('G1: derives Willpower from the mental attributes, rounded down', () => {
    expect(sheetOf({ attributes: { perception: 4, intelligence: 4, wits: 3 } }).willpower).toBe(5);
  });

  it.each([
    ['stamina', { permanent: 3, temporary: 4 }],
    ['dexterity', { permanent: 4, temporary: 6 }],
  ])('G2: derives Quickening with %s', (quickeningAttribute, quickening) => {
    const attributes = { strength: 3, stamina: 2, dexterity: 5, perception: 3, intelligence: 3 };

    expect(sheetOf({ attributes }, { quickeningAttribute }).quickening).toEqual(quickening);
  });

  it('G3: starts at the limit of its rating', () => {
    const limits = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map(
      (permanent) => sheetOf({ quickening: { permanent } }).quickening.temporary,
    );

    expect(limits).toEqual([1, 2, 4, 6, 9, 12, 16, 20, 25, 30, 36, 42]);
  });

  it.each([
    ['Melee + 1', { abilities: { Melee: 4 } }, [5]],
    ['10 at most', { abilities: { melee: 10 } }, [10]],
    ['nothing with No Sword', { flaws: ['no-sword'] }, []],
    ['a total of 10 with Two Swords', { merits: ['two-swords'], abilities: { melee: 5 } }, [6, 4]],
    ['what a stated sword leaves', { swords: [{ name: 'axe' }, { rating: 8 }] }, [2, 8]],
  ])('G4: has full swords rated at %s', (_what, stated, ratings) => {
    expect(sheetOf(stated).swords).toMatchObject(
      ratings.map((rating) => ({ rating, capacity: rating, stored: rating })),
    );
  });

  it.each([
    ['G3', { quickening: { permanent: 3, temporary: 5 } }, '/quickening/temporary'],
    ['G4', { swords: [{ rating: 6 }, { rating: 5 }] }, '/swords'],
    ['G4', { swords: [{ capacity: 2, stored: 3 }] }, '/swords/0/stored'],
    ['G4', { swords: [{ name: 'Axe' }, { name: 'axe' }] }, '/swords/1/name'],
    ['G1', { swords: [{}, {}, {}] }, '/swords'],
    ['G7', { health: { damage: 1, poison: 2 } }, '/health/damage'],
    ['G13', { merits: ['sense-quintessence'], flaws: ['no-buzz'] }, '/merits'],
    ['G13', { flaws: ['scarring', 'scarring'] }, '/flaws'],
  ])('%s: refuses %j', (rule, stated, pointer) => {
    expect(refusalOf(() => sheetOf(stated))).toMatchObject({
      rule,
      pointers: [`/sheet${pointer}`],
    });
  });

  it('G4: is the only place where a sword may leave figures out', () => {
    const table = given(gathering).immortal('ivan');
    const sheet = { swords: [{ name: 'axe', rating: 3, capacity: 3 }] };

    expect(refusalOf(() => table.adjust('ivan', { sheet })).pointers).toEqual([
      '/sheet/swords/0/stored',
    ]);
  });

  it.each([
    [1, 3],
    [4, 1],
    [0, 4],
    [2, 0],
  ])('G4: gives two swords back their own %i and %i points at First Death', (first, second) => {
    const swords = [
      { name: 'axe', rating: 4, capacity: 4, stored: first },
      { name: 'dirk', rating: 4, capacity: 4, stored: second },
    ];
    const table = given(gathering).preImmortal('richie', { swords });
    expect(table.sheet('richie').swords).toMatchObject([{ stored: 0 }, { stored: 0 }]);

    table.firstDeath('richie');

    expect(table.sheet('richie').swords).toEqual(swords);
  });

  it('G4: wakes without the points of a sword that was taken away', () => {
    const table = given(gathering).preImmortal('richie');
    table.adjust('richie', { sheet: { swords: [] } });

    table.firstDeath('richie');

    expect(table.sheet('richie')).toMatchObject({ swords: [], quickening: { temporary: 4 } });
  });
});

describe('the budget', () => {
  const tens = { a: 10, b: 10, c: 10 };

  it('G1: has nothing against the average immortal', () => {
    expect(budgetFindings({})).toEqual([]);
  });

  it('G1: allows 20 freebies and no more', () => {
    const attributes = { strength: 5, stamina: 5 };

    expect(budgetFindings({ attributes })).toEqual([]);
    expect(given(gathering).findings({ attributes, willpower: 5 })).toMatchObject([
      { text: 'The sheet takes 21 freebies of 20: 20 for attributes and 1 for Willpower.' },
    ]);
  });

  it.each([
    ['15/10/5', [['G1', null]]],
    ['20/15/5', []],
  ])('G1: judges 41 dots of abilities by %s', (abilityPoints, findings) => {
    expect(
      budgetFindings({ abilities: { ...tens, d: 10, e: 1 } }, null, { abilityPoints }),
    ).toEqual(findings);
  });

  it('G4: charges 1.5 for a dot of one sword and 2 for the other', () => {
    const swords = [{ rating: 3 }, { rating: 5 }];
    const stated = { abilities: tens, swords, merits: ['two-swords'], willpower: 12 };

    // 4 × 1.5 + 2 × 2, 2 for the merit and 8 for Willpower make 20.
    expect(budgetFindings(stated)).toEqual([]);
    expect(budgetFindings({ ...stated, willpower: 13 })).toEqual([['G1', null]]);
  });

  it('G13: adds the points of flaws to the freebies', () => {
    const stated = { attributes: { strength: 5, stamina: 5 }, flaws: ['no-sword', 'no-buzz'] };

    expect(budgetFindings({ ...stated, willpower: 11 })).toEqual([]);
    expect(budgetFindings({ ...stated, willpower: 12 })).toEqual([['G1', null]]);
  });

  it.each([
    ['G1', 'proficiencies', { proficiencies: { Healing: 4 } }],
    ['G2', 'quickening.permanent', { quickening: { permanent: 4 } }],
    ['G13', 'swords', { swords: [{}, {}] }],
    ['G13', 'swords', { swords: [{}], flaws: ['no-sword'] }],
    ['G14', 'backgrounds.flashback', { backgrounds: { Flashback: 3 } }],
    ['G14', 'backgrounds.teacher', { backgrounds: { teacher: 1 }, flaws: ['no-teacher'] }],
  ])('%s: finds fault with %s in %j', (rule, field, stated) => {
    expect(budgetFindings(stated, 299)).toEqual([[rule, field]]);
  });

  it.each(['15/10/5', '20/15/5'])('G1: passes every random immortal at %s', (abilityPoints) => {
    const table = given(gathering, { abilityPoints });
    const rolled = Array.from({ length: 100 }, (_, seed) => table.random(`${seed}`, seed * 9));

    expect(rolled.flatMap(({ sheet, age }) => table.findings(sheet, age))).toEqual([]);
    expect(new Set(rolled.map(({ sheet }) => JSON.stringify(sheet))).size).toBe(100);
  });
});

describe('derived figures', () => {
  it("G12: adds the sword's bonus to Strength, or 4", () => {
    const table = given(gathering).immortal('ivan', { swords: [{ damageBonus: 6 }, {}] });

    expect(table.derived('ivan')).toMatchObject({
      initiative: 6,
      swords: [
        { attack: 8, damage: 9 },
        { attack: 8, damage: 7 },
      ],
      bothSwordsDamage: null,
    });
  });

  it.each([
    [2, 5, 10],
    [0, 5, 8],
  ])('G13: strikes with bonuses of %i and %i together for %i', (one, other, damage) => {
    const swords = [{ damageBonus: one }, { damageBonus: other }];
    const table = given(gathering).immortal('ivan', { swords, merits: ['two-swords'] });

    expect(table.derived('ivan').bothSwordsDamage).toBe(damage);
  });
});
