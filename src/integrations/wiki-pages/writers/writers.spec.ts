import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { parse } from 'yaml';
import type { PageLink, WikiPage } from '../page-model.js';
import { proseAsHtml, toHtml } from './html.js';
import { proseAsMarkdown } from './markdown-prose.js';
import { toMarkdown } from './markdown.js';
import { proseAsWikitext } from './wikitext-prose.js';
import { toWikitext } from './wikitext.js';

const nameOf = ({ name }: PageLink) => name;

const MARKER = '<!-- quickening:end campaign:a character:b -->';

const PIECES = [
  ...['<script>', MARKER, '![[a]]', '[[a]]', '{{a}}', '%%', '~~~~', '__TOC__', '&#10;', '&lt;'],
  ...['![a](https://a.test/b)', '[a](javascript:b)', '[', '](https://a.test)', '<https://a.test>'],
  ...['`', '``', '```', '~~~', '---', '*', '**', '\\', '|', '|-|', '# ', '> ', '- ', '1. '],
  ...['\n', '\n\n', '  \n', '    ', ' ', '\t', '\u000B', 'a'],
];
const hostile = fc.array(fc.constantFrom(...PIECES), { maxLength: 25, size: 'max' });

function makePage(name: string, markdown: string): WikiPage {
  const link = { type: 'character', id: 'b', slug: 'b', name } as const;
  return {
    ...link,
    title: 'B',
    titles: new Map([['b', 'B']]),
    aliases: [name],
    infobox: [{ label: 'Origin', values: [[name], [link]] }],
    blocks: [
      { kind: 'section', heading: name, blocks: [{ kind: 'prose', markdown }] },
      { kind: 'paragraph', line: [name] },
      { kind: 'paragraph', line: ['The end'] },
    ],
  };
}

function forHostilePages(check: (page: WikiPage) => void) {
  const property = fc.property(hostile, hostile, (name, prose) => {
    check(makePage(name.join(''), prose.join('')));
  });
  fc.assert(property, { seed: 1518, numRuns: 500 });
}

it('lets no raw HTML, image, marker or open fence into Markdown', () => {
  const lenient = new MarkdownIt({ html: true });
  forHostilePages((page) => {
    const note = toMarkdown(page);
    const [, properties, body] = /^---\n(.*?)\n---\n(.*)$/s.exec(note)!;
    const tokens = lenient.parse(body!, {}).flatMap((token) => [token, ...(token.children ?? [])]);

    expect(note).not.toContain('<!--');
    expect(parse(properties!).name).toBe(page.name);
    expect(tokens.filter(({ type }) => /html|image/.test(type))).toEqual([]);
    expect(lenient.render(body!)).toMatch(/<p>The end<\/p>\n$/);
  });
});

it('lets no markup of a user into wikitext or HTML', () => {
  forHostilePages((page) => {
    expect(toWikitext(page)).not.toMatch(/<script|<!--|\{\{|\[\[a|~~~|__TOC|\[javascript|\v/);
    expect(toHtml(page, () => '/b')).not.toMatch(/<script|<!--|<img|href="javascript/);
  });
});

it.each([
  ['# Youth', '=== Youth ===', '### Youth', '<h3>Youth</h3>'],
  ['**a** *b*', "'''a''' ''b''", '**a** *b*', '<p><strong>a</strong> <em>b</em></p>'],
  ['- a\n  1. b', '* a\n*# b', '- a\n\n  1. b', '<ul><li><p>a</p><ol><li><p>b</p></li></ol>'],
  ['![a](https://a.test)', '[https://a.test a]', '[a](https://a.test)', '<a href="https://a.test"'],
  ['\\* ![[a]]', '&#42; !&#91;&#91;a&#93;&#93;', '\\* \\!\\[\\[a\\]\\]', '<p>* ![[a]]</p>'],
  ['```js\n<a>', '<pre>&#60;a&#62;</pre>', '```\n<a>\n```', '<pre>&lt;a&gt;</pre>'],
])('writes the prose %j', (prose, wikitext, markdown, html) => {
  expect(proseAsWikitext({ markdown: prose }, 2, nameOf)).toBe(wikitext);
  expect(proseAsMarkdown({ markdown: prose }, 2, nameOf)).toBe(markdown);
  expect(proseAsHtml({ markdown: prose }, 2, nameOf)).toContain(html);
});

it.each([
  ['a padded table', `${'|a'.repeat(200)}\n${'|-'.repeat(200)}\n${'a\n'.repeat(300)}`],
  ['one address in many links', `[a]: https://a.test/${'b'.repeat(2000)}\n\n${'[a] '.repeat(900)}`],
  ['deep emphasis', `${'*'.repeat(20_000)}a${'*'.repeat(20_000)}`],
])('keeps %s in proportion to its text', (_name, prose) => {
  expect(proseAsWikitext({ markdown: prose }, 2, nameOf).length).toBeLessThan(prose.length * 15);
});
