import {
  elementsOf,
  headingLevel,
  parseProse,
  printable,
  textOf,
  type Element,
  type Node,
} from './prose.js';

// A colon makes a link of a bare address, and a space makes one of an ISBN.
const MARKUP = /["&'<=>[\]{|};~_\n]|:(?! )|(?<=ISBN|RFC|PMID)\s/g;
const QUOTES: Readonly<Record<string, string>> = { em: "''", strong: "'''" };
const MARKS: Readonly<Record<string, string>> = { ul: '*', ol: '#' };

/** Safe anywhere but at the start of a line. */
export function escaped(text: string): string {
  return printable(text).replace(MARKUP, entity);
}

export function asParagraph(wikitext: string): string {
  return wikitext.replace(/^[\s*#:!-]/, entity);
}

export function heading(level: number, wikitext: string): string {
  const marks = '='.repeat(level);
  return `${marks} ${wikitext} ${marks}`;
}

export function proseAsWikitext(markdown: string, level: number): string {
  return elementsOf(parseProse(markdown, level)).map(block).join('\n\n');
}

function block(element: Element): string {
  const level = headingLevel(element);
  if (level > 0) return heading(level, inline(element.children));
  if (element.tag === 'p') return asParagraph(inline(element.children));
  return isPlainList(element) ? list(element, '') : inline([element]);
}

/** Wiki lists hold only a line and further lists in each item, and count from 1. */
function isPlainList({ tag, start = 1, children }: Element): boolean {
  const isPlainItem = (item: Element): boolean =>
    elementsOf(item.children).every((part, index) =>
      index === 0 ? part.tag === 'p' : isPlainList(part),
    );
  return tag in MARKS && start === 1 && elementsOf(children).every(isPlainItem);
}

function list({ tag, children }: Element, outer: string): string {
  const marks = outer + (MARKS[tag] ?? '');
  const lines = elementsOf(children).flatMap((item) => {
    const [line, ...lists] = elementsOf(item.children);
    return [`${marks} ${inline(line?.children ?? [])}`, ...lists.map((one) => list(one, marks))];
  });
  return lines.join('\n');
}

/** On one line, with the HTML tags that MediaWiki allows where it has no marks of its own. */
function inline(nodes: readonly Node[]): string {
  const pieces = nodes.map((node, index) => {
    if (typeof node === 'string') return escaped(node);
    const { tag, children, href, start } = node;
    if (tag === 'br' || tag === 'hr') return `<${tag} />`;
    if (href)
      return `[${href.replace(/['~_]/g, percent).replaceAll('&', '&amp;')} ${inline(children)}]`;
    if (tag === 'pre') return `<pre>${escaped(textOf(children))}</pre>`;
    // Runs of apostrophes that meet are read as something else.
    const alone = typeof nodes[index - 1] !== 'object' && elementsOf(children).length === 0;
    const quotes = alone && QUOTES[tag];
    if (quotes) return quotes + inline(children) + quotes;
    const attribute = tag === 'table' ? ' class="wikitable"' : start ? ` start="${start}"` : '';
    return `<${tag}${attribute}>${inline(children)}</${tag}>`;
  });
  return pieces.join('');
}

function entity(character: string): string {
  return `&#${character.charCodeAt(0)};`;
}

function percent(character: string): string {
  return `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
}
