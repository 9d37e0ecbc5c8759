import { findNearMatches } from './near-matches.js';

const matches = async (...names: string[]) => [
  ...(await findNearMatches(names.map((name) => [name]))),
];

describe('near matches', () => {
  it.each([
    ['Connor MacLeod', 'Conor McLeod', true],
    ['Marcus Constantine', 'Marius Constantino', false],
    ['Connor MacLeod', 'Connor McLeod', true],
    ['Connor MacLeod', 'Konnor MacLeod', true],
    ['Kurgan', 'Kurgna', true],
    ['João', 'Joao', true],
    ['Kane', 'Kell', false],
    ['Ana', 'Ada', false],
    ['Immortal 1', 'Immortal 2', false],
    ['Constantine I', 'Constantine II', false],
  ])('%s and %s: %s', async (known, typed, near) => {
    expect(await matches(known, typed)).toEqual(near ? [[1, 0]] : []);
  });

  it('finds a typo in the first letter, though many names lie between the two', async () => {
    const between = [...'defghij'].flatMap((letter) => [letter.repeat(5), letter.repeat(9)]);
    expect(await matches('Cassandra', ...between, 'Kassandra')).toEqual([[15, 0]]);
  });
});
