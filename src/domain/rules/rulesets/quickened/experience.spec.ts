import { given, refusalOf } from '../../../../../test/domain/rules/support/table.js';
import { quickened } from './quickened.js';

const connor = (experience: number, options = {}) =>
  given(quickened, options).immortal('connor', {
    attributes: { strength: 3 },
    abilities: { Melee: 9 },
    numina: { telepathy: 2 },
    experience,
  });

it('Q1: gains experience, as far as a sheet holds', () => {
  const table = connor(2);

  table.act('connor', 'gain-experience', { points: 5 });

  expect(table.sheet('connor').experience).toBe(7);
  expect(
    refusalOf(() => table.act('connor', 'gain-experience', { points: 1_000_000 })).pointers,
  ).toEqual(['/points']);
});

it.each([
  [
    'spend-experience',
    { kind: 'attribute', name: 'Strength', dots: 2 },
    12 + 16,
    { attributes: { strength: 5 } },
  ],
  ['spend-experience', { kind: 'ability', name: 'melee' }, 18, { abilities: { Melee: 10 } }],
  [
    'spend-experience',
    { kind: 'ability', name: 'Ride', dots: 2 },
    3 + 2,
    { abilities: { Ride: 2 } },
  ],
  ['spend-experience', { kind: 'willpower' }, 3, { willpower: { permanent: 4, current: 3 } }],
  ['buy-power', { kind: 'numina', name: 'telepathy' }, 14, { numina: { telepathy: 3 } }],
  ['buy-power', { kind: 'hedgeMagic', name: 'illusion' }, 7, { hedgeMagic: { illusion: 1 } }],
])('Q1: %s %j costs %i, as the question says', (type, input, price, raised) => {
  const table = connor(price);
  expect(table.ask('connor', 'cost', input).answer).toMatchObject({
    experience: price,
    affordable: true,
  });
  expect(connor(price - 1).ask('connor', 'cost', input).answer.affordable).toBe(false);

  const { steps } = table.act('connor', type, input);

  expect(table.sheet('connor')).toMatchObject({ ...raised, experience: 0 });
  expect(steps).toMatchObject([{ rule: 'Q1', ruling: true }]);
});

it.each([
  [{ kind: 'ability', name: 'melee', dots: 2 }, 100, '/dots'],
  [{ kind: 'ability', name: 'melee' }, 17, '/dots'],
  [{ kind: 'ability' }, 100, '/name'],
  [{ kind: 'attribute', name: 'luck' }, 100, '/name'],
  [{ kind: 'quickening' }, 100, '/kind'],
])('Q1: refuses %j with %i experience', (input, experience, pointer) => {
  expect(
    refusalOf(() => connor(experience).act('connor', 'spend-experience', input)),
  ).toMatchObject({
    rule: 'Q1',
    pointers: [pointer],
  });
});

it('Q1: refuses a new ability on a full sheet', () => {
  const abilities = Object.fromEntries(Array.from({ length: 500 }, (_, n) => [`lore ${n}`, 1]));
  const table = given(quickened).immortal('connor', { abilities, experience: 3 });

  const refusal = refusalOf(() =>
    table.act('connor', 'spend-experience', { kind: 'ability', name: 'ride' }),
  );

  expect(refusal.pointers).toEqual(['/name']);
});

it.each(['numina', 'hedgeMagic'])('Q1: sells no %s where the campaign bans it', (kind) => {
  const table = connor(100, { [kind]: false });

  expect(
    refusalOf(() => table.act('connor', 'buy-power', { kind, name: 'sight' })).pointers,
  ).toEqual(['/kind']);
});

it('Q1: a stored purchase stops at 10 dots and at no experience', () => {
  const table = connor(1);
  const input = { kind: 'ability', name: 'melee', dots: 3 };

  const { warnings } = table.act('connor', 'spend-experience', input, { again: true });

  expect(table.sheet('connor')).toMatchObject({ abilities: { Melee: 10 }, experience: 0 });
  expect(warnings).toHaveLength(2);
});

it.each([
  ['spend-experience', { kind: 'ability', name: 'Meele' }, 'Melee'],
  ['spend-experience', { kind: 'ability', name: 'Firearm' }, 'firearms'],
  ['buy-power', { kind: 'numina', name: 'telepaty' }, 'telepathy'],
])('Q1: refuses the near miss in %s %j, unless the request insists', (type, input, likely) => {
  const table = connor(100);

  expect(refusalOf(() => table.act('connor', type, input)).message).toContain(likely);
  expect(table.act('connor', type, { ...input, insist: true }).changes).toContainEqual(
    expect.objectContaining({ field: expect.stringContaining(input.name), after: 1 }),
  );
});

it('Q1: a pre-immortal spends experience, and uses a Numen, as any mortal does', () => {
  const table = given(quickened).preImmortal('richie', { experience: 10 });

  table.act('richie', 'spend-experience', { kind: 'ability', name: 'ride' });
  table.act('richie', 'buy-power', { kind: 'numina', name: 'telepathy' });
  table.act('richie', 'use-power', { name: 'telepathy', willpower: 1 });

  expect(table.sheet('richie')).toMatchObject({ experience: 0, willpower: { current: 2 } });
});
