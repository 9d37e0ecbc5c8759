import MarkdownIt, { type Token } from 'markdown-it';
import type { PageLink, Prose } from '../page-model.js';
import { splitAtLinks, withNumberedLinks } from './prose-links.js';

/** An element of a user's Markdown, named by its HTML tag. */
export interface ProseElement {
  readonly tag: string;
  readonly children: ProseNode[];
  /** A link's URL, which has a safe scheme and is percent-encoded. */
  readonly href?: string;
  /** For a `[[link]]`: the page that it leads to. */
  readonly page?: PageLink;
  /** A numbered list's first number. */
  readonly start?: number;
}

export type ProseNode = string | ProseElement;

/** Writes a link to another page, in one format. */
export type LinkWriter = (link: PageLink) => string;

// Two things let a short text make a huge page: a table's rows are padded to the width of its
// head, and one URL can serve many links. Each is limited in proportion to the text's length.
const CELLS_PER_CHARACTER = 2;
const URL_LENGTH_PER_CHARACTER = 10;
const MAX_DEPTH = 30;

const [withTables, withoutTables] = [createParser(), createParser().disable('table')];

/** Demotes headings to fit under a heading of `level`, and turns images into links. */
export function parseProse(prose: Prose, level: number): ProseNode[] {
  const text = toPrintable(withNumberedLinks(prose).replace(/\r\n?/g, '\n'));
  const lines = text.split('\n');
  const width = lines.reduce((most, line) => Math.max(most, line.split('|').length), 0);
  const fits = width * lines.length <= text.length * CELLS_PER_CHARACTER;
  const tokens = (fits ? withTables : withoutTables).parse(text, {});
  let urlBudget = text.length * URL_LENGTH_PER_CHARACTER;

  const toLink = (href: string, children: ProseNode[]): ProseNode => {
    // Links cannot nest, as an image in a link would.
    const label = children.map(withoutLinks);
    urlBudget -= href.length;
    if (urlBudget < 0) return plainText(label) || ' ';
    return { tag: 'a', href, children: plainText(label).trim() ? label : [href] };
  };

  const withLinks = (content: string): ProseNode[] =>
    splitAtLinks(content, prose).map((piece) =>
      typeof piece === 'string' ? piece : { tag: 'link', page: piece, children: [piece.name] },
    );

  const toNodes = (token: Token, children: ProseNode[]): ProseNode[] => {
    const { type, tag, content } = token;
    if (type === 'inline') return buildTree(token.children ?? [], toNodes);
    if (type === 'softbreak') return [' '];
    if (type === 'code_inline') return [{ tag, children: [plainText(withLinks(content))] }];
    if (tag === 'code')
      return [{ tag: 'pre', children: [plainText(withLinks(content)).replace(/\n$/, '')] }];
    if (tag === 'a') return [toLink(String(token.attrGet('href')), children)];
    if (tag === 'img') {
      return [toLink(String(token.attrGet('src')), buildTree(token.children ?? [], toNodes))];
    }
    if (tag === 'thead' || tag === 'tbody') return children;
    if (tag === 'ol') return [{ tag, children, start: Number(token.attrGet('start') ?? 1) }];
    if (type === 'heading_open') {
      return [{ tag: `h${Math.min(level + Number(tag.slice(1)), 6)}`, children }];
    }
    if (tag) return [{ tag, children }];
    // An entity can stand for a line break or a control character.
    return withLinks(toPrintable(content).replaceAll('\n', ' '));
  };
  return buildTree(tokens, toNodes);
}

export function plainText(nodes: readonly ProseNode[]): string {
  return nodes.map((node) => (typeof node === 'string' ? node : plainText(node.children))).join('');
}

export function onlyElements(nodes: readonly ProseNode[]): ProseElement[] {
  return nodes.filter((node) => typeof node !== 'string');
}

/** Zero if the element is not a heading. */
export function headingLevel({ tag }: ProseElement): number {
  return /^h\d$/.test(tag) ? Number(tag.slice(1)) : 0;
}

/** Replaces with spaces what XML cannot hold, and what some parsers take for a line break. */
export function toPrintable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]|[\u2028\u2029\uFFFE\uFFFF]/gu, ' ');
}

function createParser(): InstanceType<typeof MarkdownIt> {
  const markdown = new MarkdownIt({ html: false, maxNesting: 20 });
  markdown.validateLink = (address) => /^(?:https?:\/\/|mailto:)/i.test(address);
  return markdown;
}

function buildTree(
  tokens: readonly Token[],
  toNodes: (token: Token, children: ProseNode[]) => ProseNode[],
): ProseNode[] {
  const open: { token: Token; siblings: ProseNode[] }[] = [];
  let nodes: ProseNode[] = [];
  let skipped = 0;
  for (const token of tokens) {
    // The parser sets no limit to emphasis within emphasis, and the writers recurse.
    if (token.nesting > 0 && open.length >= MAX_DEPTH) skipped++;
    else if (token.nesting < 0 && skipped > 0) skipped--;
    else if (token.nesting > 0) {
      open.push({ token, siblings: nodes });
      nodes = [];
    } else {
      const parent = token.nesting < 0 ? open.pop() : undefined;
      const made = parent ? toNodes(parent.token, nodes) : toNodes(token, []);
      nodes = parent?.siblings ?? nodes;
      for (const node of made) nodes.push(node);
    }
  }
  return nodes;
}

function withoutLinks(node: ProseNode): ProseNode {
  if (typeof node === 'string') return node;
  return (node.href ?? node.page)
    ? plainText(node.children)
    : { ...node, children: node.children.map(withoutLinks) };
}
