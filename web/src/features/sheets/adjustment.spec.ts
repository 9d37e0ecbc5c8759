import { applyAdjustment, toAdjustment } from './adjustment';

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
