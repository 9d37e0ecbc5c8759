import TurndownService from 'turndown';

/** Parsing takes time by the square of a text's depth, which its tags bound. */
export const MOST_TAGS = 10_000;
export const LONGEST_HTML = 1_000_000;
const DEEPEST = 32;

const turndown = new TurndownService({
  headingStyle: 'atx',
  codeBlockStyle: 'fenced',
  bulletListMarker: '-',
});

const escapeMarks = turndown.escape.bind(turndown);
// Turndown leaves these two alone, and Markdown would read them as HTML.
turndown.escape = (text) => escapeMarks(text).replace(/<|&(?=#?\w+;)/g, '\\$&');

// Each level of a quotation or a list indents every line within it again.
turndown.addRule('nested too deep to indent', {
  filter: (node) => ['BLOCKQUOTE', 'LI'].includes(node.nodeName) && isDeeper(node, DEEPEST),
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

/** Nothing, if there is too much markup to read. */
export function markdownOf(html: string): string | undefined {
  if (html.length > LONGEST_HTML || html.split(/<[a-z]/i).length - 1 > MOST_TAGS) return undefined;
  return turndown.turndown(html).toWellFormed();
}

interface Nested {
  readonly parentNode: Nested | null;
}

function isDeeper({ parentNode }: Nested, levels: number): boolean {
  return parentNode !== null && (levels === 0 || isDeeper(parentNode, levels - 1));
}
