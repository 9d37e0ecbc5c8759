import { range } from 'es-toolkit';
import { makeSnippet } from './snippet.js';

test.each([' ', ''])('a snippet marks what its text marks, wherever it is cut: %j', (space) => {
  const run = (word: string, count: number) => (word + space).repeat(count);
  for (const count of range(0, 260, 13)) {
    const text = `${run('o', count)}%%${run('s', 150)} needle ${run('s', count)}%%${run('o', 300)}`;
    for (const words of [[], ['needle']]) {
      const parts = makeSnippet(text, words)!.split('%%');
      expect(parts.length % 2).toBe(1);
      parts.forEach((part, index) => expect(part).not.toMatch(index % 2 ? /[o%]/ : /[s%]/));
    }
  }
});

test('a mark is never cut in two', () => {
  expect(makeSnippet(`${'o'.repeat(199)}%%secret%%`)).toMatch(/^o+%%…%%$/);
});
