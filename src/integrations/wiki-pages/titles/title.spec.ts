import { toValidTitle, assignUniqueTitles, titleKey } from './title.js';

it.each([
  ['Connor MacLeod', 'Connor MacLeod'],
  ['de la  Rosa_', 'De la Rosa'],
  ['User:Admin', 'User Admin'],
  ['Agent #9', 'Agent 9'],
  ['../../etc/passwd', 'Etc passwd'],
  ['[[a|b]]{{c}}<d>', 'A b c d'],
  ['100% %41 &amp; ~~~~', '100% 41 &amp ~'],
  ['Jr.', 'Jr'],
  ['notes.md', 'Notes md'],
  ['con', 'Con (name)'],
  ['LPT1.txt', 'LPT1 (name).txt'],
  ['Rami\u0301rez\u202E', 'Ramírez'],
  ['???', 'Unnamed'],
  ['中'.repeat(200), '中'.repeat(66)],
])('makes a title of %j', (name, title) => {
  expect(toValidTitle(name)).toBe(title);
});

it('keeps apart titles that differ only by case, or that look like a qualified one', () => {
  const plain = ['Straße', 'STRASSE', 'Strasse (place 2)', 'Straße'];
  const preferred = plain.map((title, id) => ({ id: String(id), type: 'place' as const, title }));

  expect(new Set(plain.map(titleKey)).size).toBe(1);
  expect([...assignUniqueTitles(preferred).values()]).toEqual([
    'Straße',
    'STRASSE (place 2)',
    'Strasse (place 2) (place)',
    'Straße (place 3)',
  ]);
});
