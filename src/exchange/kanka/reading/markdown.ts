import TurndownService from 'turndown';

/** Parsing takes time by the square of a text's depth, which its tags bound. */
export const MOST_TAGS = 10_000;
export const LONGEST_HTML = 1_000_000;

const turndown = new TurndownService({
  headingStyle: 'atx',
  codeBlockStyle: 'fenced',
  bulletListMarker: '-',
});

const escapeMarks = turndown.escape.bind(turndown);
// Turndown leaves these two alone, and Markdown would read them as HTML.
turndown.escape = (text) => escapeMarks(text).replace(/<|&(?=#?\w+;)/g, '\\$&');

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
  try {
    return turndown.turndown(html).toWellFormed();
  } catch (error) {
    // Turndown recurses, so tags nested thousands deep overflow the stack.
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
