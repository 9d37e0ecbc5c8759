import { given } from '../../../../../test/domain/rules/support/table.js';
import { quickened } from './quickened.js';

const findings = (stated: object, age: number | null = null, options = {}) =>
  given(quickened, options)
    .findings(stated, age)
    .map(({ rule, field }) => `${rule} ${field}`);

it.each([null, 30, 120, 5000])('Q1: finds nothing in the average immortal aged %s', (age) => {
  expect(findings({}, age)).toEqual([]);
});

it('Q1: allows 15 freebies, and itemises a sheet that takes 16', () => {
  const sheet = { attributes: { strength: 4 }, numina: { telepathy: 1 } };

  expect(findings({ ...sheet, willpower: { permanent: 6 } })).toEqual([]);
  expect(given(quickened).findings({ ...sheet, willpower: { permanent: 7 } })).toEqual([
    {
      rule: 'Q1',
      field: null,
      text: 'The sheet takes 16 freebies, and has 15: 5 for attributes, 4 for Willpower and 7 for Numina.',
    },
  ]);
});

it('Q1: charges 2 for an ability dot past 27, and gives nothing back for unspent dots', () => {
  const abilities = { melee: 10, dodge: 10, brawl: 10 };

  expect(findings({ abilities: { ...abilities, ride: 4 }, backgrounds: {} })).toEqual([]);
  expect(findings({ abilities: { ...abilities, ride: 5 }, backgrounds: {} })).toEqual(['Q1 null']);
});

it.each([
  [1, 30],
  [2, 45],
  [3, 60],
  [4, 70],
  [5, 75],
])('Q2: with %i free dots of Age, allows %i freebies', (age, freebies) => {
  const spending = (total: number) => ({
    hedgeMagic: { illusion: Math.floor(total / 7) },
    backgrounds: { age, resources: 5, allies: total % 7 },
  });

  expect(findings(spending(freebies - 1))).toEqual([]);
  expect(findings({ ...spending(freebies - 1), willpower: { permanent: 4 } })).toEqual([]);
  expect(findings({ ...spending(freebies - 1), willpower: { permanent: 5 } })).toEqual(['Q1 null']);
});

it.each([
  [{ quickening: { permanent: 2 } }, null, 'Q1 quickening.permanent'],
  [{ memory: 9 }, 100, 'Q2 memory'],
  [{ backgrounds: { Age: 3 } }, 249, 'Q2 backgrounds.Age'],
  [{ backgrounds: { age: 6 } }, null, 'Q2 backgrounds.age'],
  [{ backgrounds: { Herd: 1, Allies: 1 } }, null, 'Q1 backgrounds.Herd'],
  [{ backgrounds: { fame: 1, legend: 1 } }, null, 'Q1 backgrounds'],
])('Q1, Q2: finds fault with %j at age %s', (stated, age, finding) => {
  expect(findings(stated, age)).toEqual([finding]);
});

it('Q2: holds Age to what the campaign allows', () => {
  const table = given(quickened, { maxAgeDots: 1 }).immortal('kane', {}, { age: 700 });

  expect(table.sheet('kane')).toMatchObject({ memory: 9, quickening: { permanent: 2 } });
  expect(findings({ backgrounds: { age: 2 } }, 700, { maxAgeDots: 1 })).toEqual([
    'Q2 backgrounds.age',
  ]);
});

it.each(['numina', 'hedgeMagic'])('Q1: finds %s only where the campaign bans it', (kind) => {
  const sheet = { [kind]: { sight: 1 } };

  expect(findings(sheet)).toEqual([]);
  expect(findings(sheet, null, { [kind]: false })).toEqual([`Q1 ${kind}`]);
});

it.each([null, 60, 300, 450, 2000])(
  'Q1: a random immortal aged %s spends the whole budget',
  (age) => {
    for (let seed = 0; seed < 40; seed++) {
      const { sheet } = given(quickened).random(`seed ${seed}`, age);
      const oneMore = { ...sheet, willpower: { permanent: sheet.willpower.permanent + 1 } };

      expect(quickened.sheet.safeParse(sheet).error).toBeUndefined();
      expect(findings(sheet, age)).toEqual([]);
      expect(findings(oneMore, age)).toEqual(['Q1 null']);
    }
  },
);

it('Q1: a random immortal depends on the seed alone', () => {
  const table = given(quickened);

  expect(table.random('a')).toEqual(table.random('a'));
  expect(table.random('a').sheet).not.toEqual(table.random('b').sheet);
});
