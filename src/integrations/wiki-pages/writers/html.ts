import MarkdownIt from 'markdown-it';
import type { Reference } from '../../../core/api/fields/reference.js';
import { writeSvg } from '../../pictures/svg.js';
import { link } from '../content/builders.js';
import {
  PORTRAIT_WIDTH,
  type Block,
  type Line,
  type PageLink,
  type Prose,
  type WikiPage,
} from '../page-model.js';
import { parseProse, type ProseNode } from './prose.js';

export type LinkResolver = (link: PageLink) => string;

/** Gives undefined for a record that has no page. */
type PartialResolver = (link: PageLink) => string | undefined;

const { escapeHtml } = new MarkdownIt().utils;

const STYLE = `
body { margin: 0; background: #fbf8f1; color: #24211c; font: 1.0625rem/1.55 Georgia, serif; }
main { max-width: 58rem; margin: auto; padding: 1rem 1.25rem 3rem; overflow-wrap: anywhere; }
h1, h2, h3 { line-height: 1.2; }
h2 { overflow: hidden; margin-top: 1.75rem; padding-bottom: 0.2rem; border-bottom: 1px solid #d6cdb9; }
a { color: #8a2a1c; }
table { border-collapse: collapse; }
th, td { padding: 0.3rem 1.25rem 0.3rem 0; border-bottom: 1px solid #d6cdb9; text-align: left; overflow-wrap: break-word; }
li > p { margin: 0.2rem 0; }
pre { white-space: pre-wrap; }
blockquote { margin-left: 0; padding-left: 1rem; border-left: 3px solid #d6cdb9; }
.infobox { padding: 0 1rem; border: 1px solid #d6cdb9; background: #fff; font-size: 0.95rem; }
.portrait { display: block; max-width: 100%; margin: 1rem auto; }
.infobox dl { display: grid; grid-template-columns: max-content 1fr; gap: 0.3rem 1rem; }
.infobox dt { font-weight: bold; }
.infobox dd { grid-column: 2; margin: 0; }
.lineage { margin: 0; overflow-x: auto; }
@media (min-width: 46rem) { .infobox { float: right; width: 19rem; margin: 0 0 1rem 1.5rem; } }
`;

/** A whole HTML document, which loads no other resource but the portrait. */
export function toHtml(page: WikiPage, toUrl: LinkResolver): string {
  const name = escapeHtml(page.name);
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${name}</title>
<style>${STYLE}</style>
</head>
<body>
<main>
<h1>${name}</h1>
${toHtmlFragment(page, toUrl)}
</main>
</body>
</html>
`;
}

/** The infobox (`aside.infobox`) and the sections (from `h2` down), without the page's name. */
function toHtmlFragment(page: WikiPage, resolve: LinkResolver): string {
  // A story event has no page as of a date before it.
  const toUrl: PartialResolver = (target) =>
    target.type !== 'story-event' || page.titles.has(target.id) ? resolve(target) : undefined;
  const portrait = page.portrait
    ? `<img class="portrait" src="${escapeHtml(page.portrait.url)}" width="${PORTRAIT_WIDTH}" alt="Portrait">`
    : '';
  const fields = page.infobox.map(
    ({ label, values }) =>
      tag('dt', escapeHtml(label)) + tagEach('dd', values, (value) => writeLine(value, toUrl)),
  );
  const infobox = `<aside class="infobox">${portrait}${tag('dl', fields.join('\n'))}</aside>`;
  return [infobox, ...page.blocks.map((block) => writeBlock(block, 2, toUrl))].join('\n');
}

/** Renders a user's Markdown for use under a heading of this level. */
export function proseAsHtml(prose: Prose, level: number, toUrl: PartialResolver): string {
  const blocks = parseProse(prose, level).map((node) => writeNode(node, toUrl));
  return `<div class="prose">${blocks.join('\n')}</div>`;
}

function writeBlock(block: Block, level: number, toUrl: PartialResolver): string {
  const line = (one: Line): string => writeLine(one, toUrl);
  switch (block.kind) {
    case 'paragraph':
      return tag('p', line(block.line));
    case 'list':
      return tag('ul', tagEach('li', block.items, line));
    case 'table': {
      const head = tag('thead', tag('tr', tagEach('th', block.columns, escapeHtml)));
      const rows = tagEach('tr', block.rows, (row) => tagEach('td', row, line));
      return tag('table', head + tag('tbody', rows));
    }
    case 'prose':
      return proseAsHtml(block, level - 1, toUrl);
    case 'lineage': {
      const addressOf = (person: Reference): string => toUrl(link('character', person)) ?? '';
      return `<figure class="lineage" tabindex="0">${writeSvg(block.picture, { addressOf })}</figure>`;
    }
    case 'section': {
      const blocks = block.blocks.map((inner) => writeBlock(inner, level + 1, toUrl));
      return tag('section', [tag(`h${level}`, escapeHtml(block.heading)), ...blocks].join('\n'));
    }
  }
}

function writeLine(line: Line, toUrl: PartialResolver): string {
  const toAnchor = (target: PageLink): string => {
    const [url, name] = [toUrl(target), escapeHtml(target.name)];
    return url === undefined ? name : `<a href="${escapeHtml(url)}">${name}</a>`;
  };
  return line.map((one) => (typeof one === 'string' ? escapeHtml(one) : toAnchor(one))).join('');
}

function writeNode(node: ProseNode, toUrl: PartialResolver): string {
  if (typeof node === 'string') return escapeHtml(node);
  if (node.page) return writeLine([node.page], toUrl);
  const { href, start = 1 } = node;
  const content = node.children.map((child) => writeNode(child, toUrl)).join('');
  if (href) return `<a href="${escapeHtml(href)}" rel="nofollow ugc noreferrer">${content}</a>`;
  if (start !== 1) return `<ol start="${start}">${content}</ol>`;
  return node.tag === 'br' || node.tag === 'hr' ? `<${node.tag}>` : tag(node.tag, content);
}

function tag(name: string, html: string): string {
  return `<${name}>${html}</${name}>`;
}

function tagEach<Item>(name: string, items: readonly Item[], html: (item: Item) => string): string {
  return items.map((item) => tag(name, html(item))).join('');
}
