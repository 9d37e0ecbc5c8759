import { expandMarks, markText, type HtmlNode } from './marked-text';

const write = ({ value, tagName, properties, children = [] }: HtmlNode): string =>
  value ??
  `<${tagName}${Object.values(properties ?? {}).join('')}>${children.map(write).join('')}</>`;

/** Parses only paragraphs, which is all of Markdown that the marks depend on. */
function show(text: string, links: { start: number; end: number }[] = []) {
  const paragraphs = markText(text, links)
    .split('\n\n')
    .map((value) => ({ type: 'element', tagName: 'p', children: [{ type: 'text', value }] }));
  const tree: HtmlNode = { type: 'root', children: paragraphs };
  expandMarks(tree);
  return tree.children!.map(write).join('');
}

test('a link that leads nowhere stays as it was typed', () => {
  const links = [{ start: 10, end: 15 }];
  expect(show('[[A]] met [[B]].', links)).toBe('<p>[[A]] met <data0></>.</>');
});

test('a passage is marked across paragraphs, with its links', () => {
  const links = [{ start: 9, end: 14 }];
  expect(show('a %%b\n\nc [[D]]%% e', links)).toBe(
    '<p>a <mark>b</></><p><mark>c </><mark><data0></></> e</>',
  );
});

test('an unclosed passage runs to the end', () => {
  expect(show('a %%b')).toBe('<p>a <mark>b</></>');
});

test("a user's own text cannot make a mark", () => {
  expect(show('\uFDD20\uFDD3')).toBe('<p>\uFFFD0\uFFFD</>');
});
