import { formatChance, formatInterval } from './odds-words';

test.each([
  [0, '0%'],
  [0.004, 'under 1%'],
  [0.616, '62%'],
  [0.997, 'over 99%'],
  [1, '100%'],
])('a chance of %d reads as %s', (chance, words) => {
  expect(formatChance(chance)).toBe(words);
});

test('an interval is rounded outwards', () => {
  expect(formatInterval([0.589, 0.641])).toBe('58% to 65%');
});
