import { toPlainSchema } from '../rulesets/json-schema';
import { toSheetLayout } from './sheet-layout';

const number = { type: 'integer' };
const gift = {
  type: 'object',
  properties: { name: { type: 'string' }, level: { ...number, 'x-dots': 5 } },
};
const schema = toPlainSchema({
  type: 'object',
  'x-pools': [{ title: 'Spark', value: 'spark', max: 'derived.limit' }],
  properties: {
    spark: number,
    hurt: { ...number, 'x-track': ['Grazed', 'Down'] },
    experience: number,
    rounds: { ...number, 'x-in-play': true },
    gifts: { type: 'array', items: gift },
  },
});
const gifts = [
  { name: 'Sight', level: 2, primary: true },
  { name: 'Voice', level: 0 },
];
const sheet = { spark: 3, hurt: 1, experience: 0, rounds: 0, gifts, game: 2 };
const source = { schema, labels: { iq: 'I.Q.' }, sheet, derived: { limit: 9, iq: 12 } };

test('each value is shown once, where its hint puts it, and a counter at 0 is left out', () => {
  expect(toSheetLayout(source)).toMatchObject({
    pools: [{ title: 'Spark', value: 3, max: 9 }],
    tracks: [{ title: 'Hurt', value: 1 }],
    blocks: [
      {
        label: 'Gifts',
        rows: [{ label: 'Sight', dots: { filled: 2, drawn: 5 }, note: 'Primary' }, {}],
      },
    ],
    singles: [
      { label: 'Experience', text: '0' },
      { label: 'Game', text: '2', isSecret: false },
    ],
    derived: [{ label: 'I.Q.', text: '12' }],
  });
});

test("what the player's copy lacks is a secret", () => {
  const playersSheet = { ...sheet, game: undefined, gifts: gifts.slice(0, 1) };
  const { blocks, singles } = toSheetLayout({ ...source, playersSheet });
  const rows = [...blocks, ...(blocks[0]?.rows ?? []), ...singles];
  expect(rows.filter(({ isSecret }) => isSecret).map(({ label }) => label)).toEqual([
    'Voice',
    'Game',
  ]);
});

test('traits that the user names are listed alphabetically', () => {
  const skills = { type: 'object', additionalProperties: number };
  const { blocks } = toSheetLayout({
    ...source,
    schema: toPlainSchema({ type: 'object', properties: { skills } }),
    sheet: { skills: { ride: 1, Swim: 1, art: 2 } },
  });
  expect(blocks[0]?.rows?.map(({ label }) => label)).toEqual(['Art', 'Ride', 'Swim']);
});
