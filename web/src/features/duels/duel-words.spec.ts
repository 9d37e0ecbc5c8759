import { describeState, keyOfMove, sideOf } from './duel-words';

const [ilka, kroll, tam] = ['Ilka', 'Kroll', 'Tam'].map((name) => ({ id: name, slug: name, name }));
const open = { status: 'open', round: 2, refereed: true, awaiting: [], awaitedRoll: null };

test.each([
  [{ awaiting: [{ character: ilka }] }, 'Round 2: Ilka to move.'],
  [{ refereed: false, awaitedRoll: { character: kroll } }, 'Round 2: Kroll to roll.'],
  [{ refereed: false, awaiting: [{ character: ilka }] }, 'Round 2, fought at the table.'],
  [{ status: 'ended', story: [{ title: 'They broke off' }] }, 'They broke off, in round 2.'],
])('a duel with %j says where it stands', (state, words) => {
  expect(describeState({ ...open, ...state } as never)).toBe(words);
});

test('a newcomer is on the side of the combatant whom they fight for', () => {
  const fighters = [
    { character: ilka, side: ilka },
    { character: kroll, side: kroll },
    { character: tam, side: ilka },
  ];
  const sides = [ilka!, kroll!, tam!, null].map((one) => sideOf({ fighters } as never, one));
  expect(sides).toEqual([0, 1, 0, undefined]);
});

test("a move that is being typed outlasts another fighter's move, but not its own fighter's", () => {
  const keyAfter = (...movers: unknown[]) =>
    keyOfMove({ exchanges: movers.map((character) => ({ character })) } as never, ilka!, 'wound');
  expect(keyAfter(null, kroll)).toBe(keyAfter(null));
  expect(keyAfter(null, ilka)).not.toBe(keyAfter(null));
});
