import { toWords } from './value-words';

const kane = { id: '854aacd3-61bd-418f-866c-d0c345da00d6', slug: 'kane', name: 'Kane' };

test.each([
  ['chop-at-neck', 'Chop at neck'],
  ['iq', 'I.Q.'],
  [
    { target: kane, radiusYards: 10, aggravated: true },
    'Target: Kane · Radius yards 10 · Aggravated',
  ],
])('%j reads as "%s"', (value, words) => {
  expect(toWords(value, {}, { iq: 'I.Q.' })).toBe(words);
});
