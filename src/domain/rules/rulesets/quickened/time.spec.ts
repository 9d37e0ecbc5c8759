import { given, moved } from '../../../../../test/domain/rules/support/table.js';
import { quickened } from './quickened.js';

/** Connor, worn out by a deed at noon on 1 May 2000. */
function worn() {
  const table = given(quickened).immortal('connor', { quickening: { permanent: 20 } });
  const sheet = {
    quickening: { temporary: 0 },
    willpower: { current: 0 },
    health: { damage: 9 },
    thisScene: { unconscious: true, boosts: { strength: 2 }, successes: 1 },
  };
  table.adjust('connor', { sheet, date: '2000-05-01T12:00:00' });
  return table;
}

const wait = (table: ReturnType<typeof worn>, date: string) =>
  table.act('connor', 'gain-experience', { points: 1 }, { date });

it.each([
  ['2000-05-01T12:00:00', 9, true, 0, 0],
  ['2000-05-01T12:00:12', 5, true, 0, 0],
  ['2000-05-01T12:14:00', 0, true, 0, 0],
  ['2000-05-01T12:15:00', 0, false, 0, 0],
  ['2000-05-03T07:00:00', 0, false, 2, 2],
  ['2127', 0, false, 20, 3],
])(
  'Q3, Q7: by %s the damage is %i and the scene goes on: %s',
  (date, damage, sameScene, temporary, current) => {
    const table = worn();

    wait(table, date);

    expect(table.sheet('connor')).toMatchObject({
      health: { damage },
      quickening: { temporary },
      willpower: { current },
      thisScene: {
        unconscious: sameScene,
        boosts: { strength: sameScene ? 2 : 0 },
        successes: Number(sameScene),
      },
    });
  },
);

it('Q3: ten short gaps refill as much as one long one', () => {
  const [often, once] = [worn(), worn()];

  for (let day = 10; day < 20; day++) wait(often, `2000-05-${day}`);
  wait(once, '2000-05-19');

  expect(often.sheet('connor').quickening).toEqual(once.sheet('connor').quickening);
});

it('Q3: the sunrises of a recovery are not counted twice', () => {
  const table = worn();

  table.act('connor', 'recover', { sunrises: 3 }, { date: '2000-05-06T12:00:00' });

  expect(table.sheet('connor').quickening.temporary).toBe(5);
});

it.each([{}, { years: 1 }])('Q3: nor are those of the ageing %j', (input) => {
  const table = given(quickened).immortal(
    'connor',
    { quickening: { permanent: 2000, temporary: 0 } },
    { sheetDate: '2001' },
  );
  wait(table, '2001');

  expect(moved(table.act('connor', 'age', input, { date: '2002' }))).toEqual([
    'source → connor: 365 temporary',
  ]);
});

it('Q3: time says nothing of one who lacks nothing', () => {
  const table = given(quickened).immortal('connor');

  expect(wait(table, '2100').steps).toHaveLength(1);
});

it('Q3: a rest that is long enough ends the scene too', () => {
  const table = worn();

  table.act('connor', 'heal', { turns: 300 }, { date: '2000-05-01T12:20:00' });

  expect(table.sheet('connor').thisScene).toMatchObject({ boosts: { strength: 0 } });
});

it('Q3: a pre-immortal recovers Willpower, and nothing else', () => {
  const stated = { willpower: { current: 0 }, health: { damage: 2 } };
  const table = given(quickened).preImmortal('richie', stated);

  expect(moved(table.act('richie', 'recover', { sunrises: 2 }))).toEqual([]);
  expect(table.sheet('richie')).toMatchObject({ willpower: { current: 2 }, health: { damage: 2 } });
});
