import { placeDice } from './step-dice';

test('a pool that a step reads out becomes its dice, and is not listed again', () => {
  const text = 'Kane rolls Willpower 3 at difficulty 6 and gets 2, 9, 10: 2 successes.';
  expect(placeDice([text], { memory: { faces: [2, 9, 10], result: 2 } })).toEqual({
    parts: [['Kane rolls Willpower 3 at difficulty 6 and gets ', [2, 9, 10], ': 2 successes.']],
    untold: [],
  });
});

test('a roll is listed if only its total, or only a twin of it, is read out', () => {
  const pair = { faces: [4, 4], result: 8 };
  const rolls = { first: pair, second: pair, save: { faces: [47], result: 47 } };
  const texts = ['Kane gets 4, 4: a failure.', 'He rolls 47 and is out for 8 rounds.'];
  expect(placeDice(texts, rolls).untold).toEqual([['second', pair]]);
});

test('a roll whose faces are read out one by one is not listed again', () => {
  const texts = ['Kane rolls 3 for a lost dot.', 'Kane rolls 1 for a lost dot.'];
  expect(placeDice(texts, { loss: { faces: [3, 1], result: 4 } }).untold).toEqual([]);
});

test('other numbers before a colon stay words', () => {
  expect(placeDice(['It is round 3: Kane is first.']).parts).toEqual([
    ['It is round 3: Kane is first.'],
  ]);
});
