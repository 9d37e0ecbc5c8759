import { given, moved, refusalOf } from '../../../../../test/domain/rules/support/table.js';
import { gathering } from './gathering.js';

const KILL = { victor: 'xavier', victim: 'richie' };
const GANG = { ...KILL, partners: ['michael'] };

const cast = ({ xavier = {}, richie = {}, michael = {} } = {}) =>
  given(gathering)
    .immortal(
      'xavier',
      { quickening: { permanent: 5, temporary: 8 }, experience: 20, ...xavier },
      { age: 150 },
    )
    .immortal('richie', richie)
    .immortal('michael', michael);
const rolling = (...faces: number[]) => ({ rolls: { 'loss:michael': faces } });

describe('the victor', () => {
  it('G9: adds the rating and the points, while the sword goes to the ether', () => {
    const table = cast();

    const verdict = table.behead(KILL);

    expect(table.sheet('xavier').quickening).toEqual({ permanent: 8, temporary: 12 });
    expect(moved(verdict)).toEqual([
      'richie → xavier: 3 permanent',
      'richie → xavier: 4 temporary',
      'richie → ether: 4 sword',
    ]);
  });

  it('G6: gains the rating of one who lies dead with no points', () => {
    const table = cast({ richie: { quickening: { temporary: 0 } } });

    table.behead(KILL);

    expect(table.sheet('xavier').quickening).toEqual({ permanent: 8, temporary: 8 });
  });

  it('G9: gains the dots that the Storyteller names', () => {
    const table = cast();
    const traits = { abilities: { occult: 2, Melee: 1 }, attributes: { wits: 1 }, willpower: 1 };

    table.behead({ ...KILL, choices: { traits } });

    expect(table.sheet('xavier')).toMatchObject({
      abilities: { occult: 2, melee: 4 },
      attributes: { wits: 4 },
      willpower: 5,
      swords: [{ rating: 5, capacity: 4 }],
    });
  });

  it.each([
    [{ rating: 1 }, [5, 4]],
    [{ name: 'Dirk', rating: 2 }, [4, 6]],
  ])('G9: gains the Sword dots %j, with their capacity', (gained, ratings) => {
    const table = cast({ xavier: { swords: [{ name: 'axe' }, { name: 'dirk' }] } });

    table.behead({ ...KILL, choices: { traits: { swords: [gained] } } });

    expect(table.sheet('xavier').swords).toMatchObject(
      ratings.map((rating) => ({ rating, capacity: rating, stored: 4 })),
    );
  });

  it('G9: is never a bystander', () => {
    const verdict = cast().behead({ victim: 'richie', bystanders: { xavier: 1 } });

    expect(verdict.transfers.map(({ to }) => to.account)).toEqual(['ether', 'ether', 'ether']);
  });

  it('G11: gains nothing on holy ground, where partners lose nothing', () => {
    expect(moved(cast().behead({ ...GANG, holyGround: true }))).toEqual([
      'richie → ground: 3 permanent',
      'richie → ground: 4 temporary',
      'richie → ground: 4 sword',
    ]);
  });
});

describe('a partner', () => {
  it("G10: gives the rulebook's example", () => {
    const table = cast();
    const rolls = { 'loss:michael': [2, 7], 'unconscious:michael': Array<number>(10).fill(4) };

    const verdict = table.behead({ ...GANG, rolls, choices: { losses: { michael: ['Wits'] } } });

    expect(table.sheet('michael')).toMatchObject({
      attributes: { wits: 2, dexterity: 4 },
      swords: [{ rating: 3, stored: 4 }],
      quickening: { permanent: 3, temporary: 1 },
      health: { damage: 7 },
    });
    expect(table.sheet('xavier').quickening).toEqual({ permanent: 8, temporary: 16 });
    expect(verdict.effects).toContainEqual({
      type: 'unconscious',
      character: 'michael',
      rounds: 40,
    });
  });

  it("G10: loses to the ether what is past the victor's limit", () => {
    const verdict = cast({ michael: { quickening: { permanent: 6 } } }).behead({
      ...GANG,
      ...rolling(8, 6),
    });

    expect(moved(verdict).filter((line) => line.startsWith('michael'))).toEqual([
      'michael → xavier: 8 temporary',
      'michael → ether: 4 temporary',
      'michael → ground: 1 permanent',
    ]);
  });

  it.each([
    [[1, 2], { attributes: { dexterity: 2, perception: 3 } }],
    [[3, 4], { abilities: { alertness: 2, dodge: 2, history: 3 } }],
    [[5, 6], { backgrounds: { resources: 2 }, willpower: 3 }],
    [[7, 7], { swords: [{ rating: 3 }] }],
    [[9, 10], { proficiencies: { Flame: 0 } }],
  ])('G10: on %j loses the highest, first by name, while there is one', (faces, sheet) => {
    const table = cast({ michael: { proficiencies: { Flame: 1 } } });

    table.behead({ ...GANG, ...rolling(...faces) });

    expect(table.sheet('michael')).toMatchObject(sheet);
  });

  it('G10: sells dots at half price, before the dice take theirs', () => {
    const table = cast();
    const purchases = [
      { group: 'attributes', trait: 'dexterity' },
      { group: 'abilities', trait: 'history' },
      { group: 'backgrounds', trait: 'allies', experience: 5 },
    ].map((purchase) => ({ partner: 'michael', ...purchase }));

    table.behead({ ...GANG, ...rolling(1, 1), choices: { purchases } });

    // 16, 6 and 5, each halved.
    expect(table.sheet('xavier')).toMatchObject({
      experience: 7,
      attributes: { dexterity: 5 },
      abilities: { history: 4 },
      backgrounds: { allies: 3 },
    });
    expect(table.sheet('michael')).toMatchObject({
      attributes: { dexterity: 2, perception: 2 },
      abilities: { history: 2 },
      backgrounds: { allies: 1 },
    });
  });

  it.each([{ proficiencies: { 'body of war': 1 } }, { swords: [{ name: 'Body of War' }] }])(
    'G10: loses what the Body of War stores, given %j',
    (michael) => {
      const table = cast({ michael, xavier: { quickening: { permanent: 5 } } });

      const verdict = table.behead({ ...GANG, ...rolling(6, 6) });

      expect(moved(verdict)).toContain('michael → xavier: 3 sword as 3 temporary');
      expect(moved(verdict)).toContain('michael → ether: 1 sword');
      expect(table.sheet('michael').swords).toMatchObject([{ rating: 3, stored: 0 }]);
    },
  );
});

const buying = (purchase: object) => ({ purchases: [{ partner: 'michael', ...purchase }] });

describe.each([
  ['G9', { traits: { attributes: { dexterity: 7 } } }, 'traits/attributes/dexterity'],
  ['G9', { traits: { swords: [{ name: 'axe', rating: 1 }] } }, 'traits/swords/0/name'],
  ['G4', { traits: { swords: [{ rating: 7 }] } }, 'traits/swords/0/rating'],
  ['G14', { traits: { backgrounds: { teacher: 1 } } }, 'traits/backgrounds/teacher'],
  ['G14', { traits: { backgrounds: { flashback: 2 } } }, 'traits/backgrounds/flashback'],
  ['G10', { losses: { richie: ['wits'] } }, 'losses/richie'],
  ['G10', { losses: { michael: ['luck'] } }, 'losses/michael/0'],
  ['G10', buying({ partner: 'richie', group: 'willpower' }), 'purchases/0/partner'],
  ['G10', buying({ group: 'abilities', trait: 'occult' }), 'purchases/0/trait'],
  ['G10', buying({ group: 'backgrounds', trait: 'allies' }), 'purchases/0/experience'],
  ['G10', buying({ group: 'backgrounds', trait: 'allies', experience: 42 }), 'purchases/0/trait'],
])('%s the choices %j', (rule, choices, field) => {
  it('are refused', () => {
    const refusal = refusalOf(() => cast().behead({ ...GANG, choices }));

    expect(refusal).toMatchObject({ rule, pointers: [`/choices/${field}`] });
  });

  it('stand with a warning when judged again', () => {
    const table = cast();

    expect(table.behead({ ...GANG, choices, again: true }).warnings).toHaveLength(1);
    expect(gathering.sheet.safeParse(table.sheet('xavier')).error).toBeUndefined();
  });
});
