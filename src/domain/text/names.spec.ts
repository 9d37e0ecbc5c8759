import { compareText } from './compare-text.js';
import { toSearchName, toSearchPieces, toSortName } from './names.js';

describe('a search name', () => {
  it.each([
    ['Łucja', 'lucja'],
    ['Ørjan', 'orjan'],
    ['Ælfric', 'aelfric'],
    ['Þórð', 'thord'],
    ['Strauß', 'STRAUSS'],
    ['Đorđe', 'dorde'],
    ['O’Rourke', "o'rourke"],
    ['Bob’s Bar', 'bobs bar'],
    ['Jean-Luc', 'jean  luc'],
    ['St. John', 'st john'],
    ['“Red” Tom', '"red" tom'],
    ['McLeod', 'macleod'],
    ['Οδυσσεύς', 'οδυσσευσ'],
  ])('is the same for %s and %s', (name, typed) => {
    expect(toSearchPieces(typed)).toEqual([toSearchName(name)]);
  });

  it.each([
    ["bob's", ['bob']],
    ['Bob’s bar', ['bob', 'bar']],
    ['"Bob\'s"', ['bob']],
    ['100%', ['100%']],
    ['???', ['???']],
  ])('is looked through for %s as %j', (q, pieces) => {
    expect(toSearchPieces(q)).toEqual(pieces);
  });
});

it('sorts names as an index does', () => {
  const names = [
    ...['???', 'Adam', 'Ælfric', 'Agnes', 'al-Rashid', 'Alan', 'Ann Zane', 'Anna', '“Bull” Tom'],
    ...['Eli', 'Émile', 'Eve', 'Lars', 'Łucja', 'Luke', 'Olaf', 'O’Neil', 'Ørjan', 'Otto'],
    ...[
      'Strauß',
      'Strauts',
      "'t Hart",
      'Tess',
      'Þór',
      'Tom',
      'Watcher 2',
      'Watcher 10',
      'Zoe',
      'Иван',
    ],
  ];
  const byName = (a: string, b: string) => compareText(toSortName(a), toSortName(b));

  expect(names.toReversed().sort(byName)).toEqual(names);
});
