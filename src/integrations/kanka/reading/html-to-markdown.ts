import TurndownService from 'turndown';
import { LIMITS } from '../../../platform/limits.js';
import { strikethrough } from './markdown-strikethrough.js';
import { tables } from './markdown-tables.js';

const DEEPEST = 32;
const LONGEST_GAP = 1000;

const turndown = new TurndownService({
  headingStyle: 'atx',
  codeBlockStyle: 'fenced',
  bulletListMarker: '-',
}).use([tables, strikethrough]);

const escapeMarks = turndown.escape.bind(turndown);
// Turndown does not escape `<`, `&` and `~~`, which Markdown would read as HTML or strikethrough.
turndown.escape = (text) =>
  escapeMarks(text).replace(/<|&(?=#?\w+;)|(?<=~)~|(?<!^\\)~(?=~|$)|^~/g, '\\$&');

// Each level of a quotation or a list indents all of its lines again, so the depth is limited.
turndown.addRule('nested too deep to indent', {
  filter: (node) => ['BLOCKQUOTE', 'LI'].includes(node.nodeName) && isDeeper(node, DEEPEST),
  replacement: (content) => `\n\n${content}\n\n`,
});

turndown.addRule('title of a spoiler', {
  filter: 'summary',
  replacement: (content) => `\n\n${content}\n\n`,
});

turndown.addRule('not text', {
  filter: ['img', 'script', 'style', 'iframe'],
  replacement: () => '',
});

turndown.addRule('link that leads nowhere outside Kanka', {
  filter: (node) =>
    node.nodeName === 'A' && !/^(https?|mailto):/i.test(node.getAttribute('href') ?? ''),
  replacement: (content) => content,
});

// Turndown's final trim takes time quadratic in each run of whitespace, and nested lists make long
// runs. So the whole text is wrapped in one element, and this rule captures its content instead.
let whole = '';
turndown.addRule('the whole text', {
  filter: 'main',
  replacement(content) {
    whole = content;
    return '';
  },
});

/** Gives undefined if the HTML is too long or has too many tags. */
export function htmlToMarkdown(html: string): string | undefined {
  if (html.length > LIMITS.kankaTextLength || html.split(/<[a-z]/i).length - 1 > LIMITS.kankaTags)
    return undefined;
  const inner = html
    .replace(/(<\/?)main\b/gi, '$1div')
    .replace(/\s+/g, (gap) => gap.slice(0, LONGEST_GAP));
  whole = '';
  turndown.turndown(`<main>${inner}`);
  return whole
    .replace(/^[\t\r\n]+/, '')
    .trimEnd()
    .toWellFormed();
}

interface Nested {
  readonly parentNode: Nested | null;
}

function isDeeper({ parentNode }: Nested, levels: number): boolean {
  return parentNode !== null && (levels === 0 || isDeeper(parentNode, levels - 1));
}
