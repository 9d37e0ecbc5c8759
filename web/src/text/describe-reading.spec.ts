import { describeReading } from './describe-reading';

test.each([
  ['7 March 1985', '1985-03-07', '1985-03-07', 'Read as 7 March 1985'],
  ['896 BC', '-0895-01-01', '-0895-12-31', 'Read as 896 BC'],
  ['1620s', '1620-01-01', '1629-12-31', 'Read as 1620s: 1620 to 1629'],
  ['before 1600', null, '1599-12-31', 'Read as before 1600'],
])('%s is explained only as far as it needs', (label, earliest, latest, words) => {
  expect(describeReading({ label, earliest, latest })).toBe(words);
});
