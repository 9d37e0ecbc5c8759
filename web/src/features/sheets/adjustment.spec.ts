import { applyAdjustment, joinAdjustments, toAdjustment } from './adjustment';

const before = { skills: { 'W.P. Sword': 2, Ride: 1 }, merits: ['a'], level: 1 };
const after = { skills: { 'W.P. Sword': 5, 'Art/Craft': 1 }, merits: [], level: 1 };

test('an edited sheet sets only what differs, and null removes a trait', () => {
  expect(toAdjustment(before, after, false)).toEqual({
    sheet: { skills: { 'W.P. Sword': 5, 'Art/Craft': 1, Ride: null }, merits: [] },
    add: {},
  });
});

test('as amounts, a changed number is its difference', () => {
  expect(toAdjustment(before, after, true)).toEqual({
    sheet: { skills: { 'Art/Craft': 1, Ride: null }, merits: [] },
    add: { skills: { 'W.P. Sword': 3 } },
  });
});

test.each([false, true])(
  'applying it gives the edited sheet again (as amounts: %s)',
  (asAmounts) => {
    expect(applyAdjustment(before, toAdjustment(before, after, asAmounts))).toEqual(after);
  },
);

test('joined to an adjustment, a set value replaces its amount, and amounts add up', () => {
  const first = { sheet: { level: 2 }, add: { skills: { Ride: 1, Swim: 1 } } };
  const second = { sheet: { skills: { Ride: 4 } }, add: { skills: { Swim: 2 }, level: 1 } };
  expect(joinAdjustments(first, second)).toEqual({
    sheet: { level: 2, skills: { Ride: 4 } },
    add: { skills: { Swim: 3 }, level: 1 },
  });
});
