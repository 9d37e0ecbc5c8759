import type { Prose } from '../page-model.js';
import {
  headingLevel,
  onlyElements,
  parseProse,
  plainText,
  toPrintable,
  type LinkWriter,
  type ProseElement,
  type ProseNode,
} from './prose.js';

// MediaWiki links a bare URL by its colon, and an ISBN, RFC or PMID by the space after the word.
const MARKUP = /["&'<=>[\]{|};~_\n]|:(?! )|(?<=ISBN|RFC|PMID)\s/g;
const QUOTES: Readonly<Record<string, string>> = { em: "''", strong: "'''" };
const MARKS: Readonly<Record<string, string>> = { ul: '*', ol: '#' };

/** The result is safe anywhere but at the start of a line. */
export function escapeText(text: string): string {
  return toPrintable(text).replace(MARKUP, toEntity);
}

export function escapeLineStart(wikitext: string): string {
  return wikitext.replace(/^[\s*#:!-]/, toEntity);
}

export function heading(level: number, wikitext: string): string {
  const marks = '='.repeat(level);
  return `${marks} ${wikitext} ${marks}`;
}

export function proseAsWikitext(prose: Prose, level: number, writeLink: LinkWriter): string {
  return onlyElements(parseProse(prose, level))
    .map((one) => writeBlock(one, writeLink))
    .join('\n\n');
}

function writeBlock(element: ProseElement, writeLink: LinkWriter): string {
  const level = headingLevel(element);
  if (level > 0) return heading(level, writeInline(element.children, writeLink));
  if (element.tag === 'p') return escapeLineStart(writeInline(element.children, writeLink));
  return isPlainList(element)
    ? writeList(element, '', writeLink)
    : writeInline([element], writeLink);
}

/** Wiki lists hold only a line and further lists in each item, and count from 1. */
function isPlainList({ tag, start = 1, children }: ProseElement): boolean {
  const isPlainItem = (item: ProseElement): boolean =>
    onlyElements(item.children).every((part, index) =>
      index === 0 ? part.tag === 'p' : isPlainList(part),
    );
  return tag in MARKS && start === 1 && onlyElements(children).every(isPlainItem);
}

function writeList({ tag, children }: ProseElement, outer: string, writeLink: LinkWriter): string {
  const marks = outer + (MARKS[tag] ?? '');
  const lines = onlyElements(children).flatMap((item) => {
    const [line, ...lists] = onlyElements(item.children);
    const inner = lists.map((one) => writeList(one, marks, writeLink));
    return [`${marks} ${writeInline(line?.children ?? [], writeLink)}`, ...inner];
  });
  return lines.join('\n');
}

/** Writes one line, using the HTML tags that MediaWiki allows where it has no markup of its own. */
function writeInline(nodes: readonly ProseNode[], writeLink: LinkWriter): string {
  const pieces = nodes.map((node, index) => {
    if (typeof node === 'string') return escapeText(node);
    const { tag, children, href, start } = node;
    if (node.page) return writeLink(node.page);
    if (tag === 'br' || tag === 'hr') return `<${tag} />`;
    if (href)
      return `[${href.replace(/['~_]/g, percentEncode).replaceAll('&', '&amp;')} ${writeInline(children, writeLink)}]`;
    if (tag === 'pre') return `<pre>${escapeText(plainText(children))}</pre>`;
    // Adjacent or nested runs of apostrophes would be parsed as one run.
    const alone = typeof nodes[index - 1] !== 'object' && onlyElements(children).length === 0;
    const quotes = alone && QUOTES[tag];
    if (quotes) return quotes + writeInline(children, writeLink) + quotes;
    const attribute = tag === 'table' ? ' class="wikitable"' : start ? ` start="${start}"` : '';
    return `<${tag}${attribute}>${writeInline(children, writeLink)}</${tag}>`;
  });
  return pieces.join('');
}

function toEntity(character: string): string {
  return `&#${character.charCodeAt(0)};`;
}

function percentEncode(character: string): string {
  return `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
}
