import { given, moved, refusalOf } from '../../../../../test/domain/rules/support/table.js';
import { quickened } from './quickened.js';

const connor = (sheet: object = {}) =>
  given(quickened).immortal('connor', {
    quickening: { permanent: 6, temporary: 4 },
    numina: { Telepathy: 2 },
    hedgeMagic: { Illusion: 1 },
    ...sheet,
  });
const UNCONSCIOUS = { health: { damage: 8 }, thisScene: { unconscious: true } };

it('Q3: heals any number of levels in one turn', () => {
  const table = connor({ health: { damage: 5 } });

  const verdict = table.act('connor', 'spend', { use: 'heal', points: 4 });

  expect(table.sheet('connor').health.damage).toBe(1);
  expect(moved(verdict)).toEqual(['connor → spent: 4 temporary']);
});

it('Q3: buys one success a turn', () => {
  const { steps } = connor().act('connor', 'spend', { use: 'success', points: 2, turns: 2 });

  expect(steps[0]?.text).toBe(
    'connor spends 2 temporary Quickening for 2 automatic successes. That leaves 2.',
  );
});

it('Q3: adds physical dots until the scene ends', () => {
  const table = connor({ attributes: { strength: 3 } });
  const boost = { use: 'attribute', attribute: 'strength' };

  table.act('connor', 'spend', boost);
  table.act('connor', 'spend', { ...boost, points: 2, turns: 2 });
  expect(table.derived('connor').physical.strength).toBe(6);

  table.act('connor', 'end-scene');
  expect(table.derived('connor').physical.strength).toBe(3);
});

it('Q3: wakes the unconscious for one point', () => {
  const table = connor(UNCONSCIOUS);

  table.act('connor', 'spend', { use: 'wake' });

  expect(table.sheet('connor')).toMatchObject({
    thisScene: { unconscious: false },
    health: { damage: 8 },
    quickening: { temporary: 3 },
  });
});

it('Q3: stands in for Willpower in a Numen', () => {
  const table = connor();

  table.act('connor', 'use-power', { name: 'telepathy', quickening: 2, willpower: 1 });

  expect(table.sheet('connor')).toMatchObject({
    quickening: { temporary: 2 },
    willpower: { current: 2 },
  });
});

it.each([
  [1, 5],
  [2, 6],
  [30, 6],
])('Q3: after %i sunrises, 4 of 6 points are %i', (sunrises, temporary) => {
  const table = connor();

  table.act('connor', 'recover', { sunrises });

  expect(table.sheet('connor').quickening).toEqual({ permanent: 6, temporary });
});

describe.each([
  ['spend', { use: 'heal', points: 5 }, { health: { damage: 6 } }, 'Q3', '/points'],
  ['spend', { use: 'heal', points: 2 }, { health: { damage: 1 } }, 'Q3', '/points'],
  ['spend', { use: 'success', points: 2 }, {}, 'Q3', '/points'],
  ['spend', { use: 'success' }, UNCONSCIOUS, 'Q7', '/type'],
  ['spend', { use: 'attribute' }, {}, 'Q3', '/attribute'],
  ['spend', { use: 'attribute', attribute: 'stamina', points: 2 }, {}, 'Q3', '/points'],
  [
    'spend',
    { use: 'attribute', attribute: 'stamina' },
    { attributes: { stamina: 10 } },
    'Q3',
    '/points',
  ],
  ['spend', { use: 'wake' }, {}, 'Q3', '/use'],
  ['spend', { use: 'wake', points: 2 }, UNCONSCIOUS, 'Q3', '/points'],
  ['use-power', { name: 'flight' }, {}, 'Q3', '/name'],
  ['use-power', { name: 'illusion', quickening: 1 }, {}, 'Q3', '/quickening'],
  ['use-power', { name: 'illusion', willpower: 4 }, {}, 'Q3', '/willpower'],
  ['use-power', { name: 'telepathy' }, UNCONSCIOUS, 'Q7', '/type'],
])('%s %j, given %j', (type, input, sheet, rule, pointer) => {
  it(`${rule}: is refused at ${pointer}`, () => {
    expect(refusalOf(() => connor(sheet).act('connor', type, input))).toMatchObject({
      rule,
      pointers: [pointer],
    });
  });

  it(`${rule}: only warns when judged again`, () => {
    const table = connor(sheet);

    const { warnings } = table.act('connor', type, input, { again: true });

    expect(warnings).toHaveLength(1);
    expect(quickened.sheet.safeParse(table.sheet('connor')).error).toBeUndefined();
  });
});
