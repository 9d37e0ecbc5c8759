import { Alignment } from './align.js';
import { keepLinks } from './keep-links.js';
import { keepPassages } from './keep-passages.js';
import { findLinks, withoutLinks } from './links.js';
import { cutPassages, joinProse, withoutPassages } from './passages.js';
import { showLinks } from './show-links.js';

const BOUND = '{character:00000000-0000-4000-8000-000000000001}';

describe('links', () => {
  it.each([
    ['[[Kane]], [[ Kane |him]] and [[Kane#Youth|the boy]]', 'Kane, him and the boy'],
    ['| [[Kane#Youth]] | [[Kane\\|him]] |', '| Kane | him |'],
    [`[[${BOUND}Kane]] and \`[[${BOUND}Kane]]\``, 'Kane and `[[Kane]]`'],
    ['`` ` [[A]] `` [[B]] ` [[C]]\n\n` [[D]]', '`` ` [[A]] `` B ` C\n\n` D'],
    ['```\n[[A]]\n~~~\n```\n[[B]]\n> ~~~\n[[C]]', '```\n[[A]]\n~~~\n```\nB\n> ~~~\n[[C]]'],
    ['\\[[A]] [[]] [[#Top]] [[B\nC]] [D]', '\\[[A]] [[]] [[#Top]] [[B\nC]] [D]'],
  ])('reads %j as %j', (text, words) => {
    expect(withoutLinks(text)).toBe(words);
  });

  const editPlain = (stored: string, edited: string) =>
    keepLinks(
      showLinks(stored, () => undefined, 'plain'),
      edited,
      ({ head }) => head,
    );
  const link = `[[${BOUND}Methos|an old man]]`;

  it.each([
    ['Then he met an old man at last.', `Then he met ${link} at last.`],
    ['Once an old man was there, and He met nobody.', `Once ${link} was there, and He met nobody.`],
    ['He met nobody.', 'He met nobody.'],
    ['He met `an old man`.', 'He met `an old man`.'],
    ['He met \\an old man.', 'He met \\an old man.'],
    ['He met [[an old man]].', 'He met [[an old man]].'],
  ])('keeps a plain link through the edit %j', (edited, stored) => {
    expect(editPlain(`He met ${link}.`, edited)).toBe(stored);
  });
});

describe('passages', () => {
  it.each([
    ['He won %%by a trick%% at last.', 'He won at last.'],
    ['He won %%by a trick%%.', 'He won.'],
    ['%%One%% %%two%% He won. %%Three%%\n', 'He won.'],
    ['A.\n\n%%One\n\ntwo%%\n\nB.', 'A.\n\nB.'],
    ['A. %%One%%\n\nB.\n%%Two%%\nC.', 'A.\n\nB.\nC.'],
    ['A.\r\n\r\n%%One%%\r\n\r\nB.', 'A.\r\n\r\nB.'],
    ['- a\n- %%b%%\n- c\n\n## %%d%%\ne', '- a\n- c\n\ne'],
    ['A `%%one%%`. B %%and all\n\nthe rest', 'A ``. B'],
    [' %%All%%\n', ''],
    ['100% of 5%', '100% of 5%'],
  ])('reads %j as %j', (text, open) => {
    expect(withoutPassages(text)).toBe(open);
  });

  it.each([
    ['He won %%x%% at last.', 'Then he won at last!', 'Then he won %%x%% at last!'],
    ['A.\n\n%%x%%\n\nB.', 'New.\n\nA.\n\nB. C.', 'New.\n\nA.\n\n%%x%%\n\nB. C.'],
    ['A.\n\n%%x', 'A. B.', 'A. %%x%% B.'],
    ['%%x%% A %%y%%', '', '%%x%%\n\n%%y%%'],
    ['%%x%%', 'A.', '%%x%%A.'],
  ])('keeps those of %j in %j', (stored, edited, result) => {
    expect(keepPassages(stored, edited)).toBe(result);
  });

  it('keeps every passage in any edit, and shows the editor exactly what they wrote', () => {
    let state = 1;
    const below = (count: number) => (state = (state * 48_271) % 2_147_483_647) % count;
    const pieces = ['a', 'b', 'cd', ' ', ' ', '\n', '\n\n', '.', '- ', '%', '`', '[[a]]', '😀'];
    const write = (from: string[]) =>
      Array.from({ length: below(14) }, () => from[below(from.length)]).join('');
    const secrets = (text: string) =>
      cutPassages(text)
        .cuts.map(({ passages }) => passages.replace(/\s/g, ''))
        .join('');
    for (let round = 0; round < 3000; round++) {
      const stored = write([...pieces, '%%', '%%x%%', ' %%y%% ']);
      const open = Array.from(withoutPassages(stored));
      const at = below(open.length + 1);
      const typed = open.toSpliced(at, below(4), write(pieces)).join('').replace(/%+/g, '%');
      const edited = typed.trim() === '' ? '' : typed;
      const result = keepPassages(stored, edited);
      expect([stored, withoutPassages(result), secrets(result)]).toEqual([
        stored,
        edited,
        secrets(stored),
      ]);
    }
  });

  it('closes a passage before another text is joined to it', () => {
    expect(withoutPassages(joinProse(['A %%x', null, 'B %%y%% C']) ?? '')).toBe('A\n\nB C');
  });
});

it.each(['[[', '[[a', '`', '` `` ', '%% ', '%%a%% b', ' ', '> ', '- %%a%%\n'])(
  'reads and edits a megabyte of %j',
  (piece) => {
    const text = piece.repeat(1_000_000 / piece.length);
    expect(findLinks(text)).toEqual([]);
    const open = withoutPassages(text);
    expect(new Alignment(open, `${open}!`).follow(open.length)).toBe(open.length);
  },
);
