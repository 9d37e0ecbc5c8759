import { describePool } from './storyteller-pool.js';

it.each([
  [[2, 7, 9], 2, '2, 7, 9: 2 successes'],
  [[1], -1, '1: a botch'],
  [[], 0, 'a failure, having no dice'],
  [Array<number>(31).fill(6), 31, '31 successes'],
])('reads %j aloud', (faces, result, words) => {
  expect(describePool({ faces, result })).toBe(words);
});
