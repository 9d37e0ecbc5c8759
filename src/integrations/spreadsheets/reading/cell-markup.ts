import { decodeHTMLStrict } from 'entities/decode';

// Each pattern stops at the next character that could open it again, so that matching is linear.

/** Parentheses around text that may hold one more pair. */
export const IN_PARENTHESES = String.raw`\((?:[^()\n;]|\([^()\n;]*\))*\)`;
export const WIKI_LINK = String.raw`!?\[\[[^[\]\n;]+\]\]`;
export const MARKDOWN_LINK = String.raw`[!@]?\[[^[\]\n;]*\]${IN_PARENTHESES}`;
/** `';` ends a quoted name in an exported list, so no tag reaches across it. */
export const HTML_TAG = String.raw`<\/?[a-zA-Z](?:(?!';)[^<>])*>`;
export const HTML_LINK = String.raw`<a\s(?:(?!';)[^<>])*>(?:(?!';)[^<>])*<\/a>`;

const MAY_HAVE_MARKUP = /[[<&*_`(]/;
const QUOTED_WIKI_LINK = new RegExp(`("?)(${WIKI_LINK})\\1`, 'g');
const MARKDOWN_LINKS = new RegExp(MARKDOWN_LINK, 'g');
const PARENTHESES = new RegExp(` ?${IN_PARENTHESES}`, 'g');
/** Notion puts a page's address, or the path of its exported file, after the page's title. */
const ADDRESS = /^ ?\((?:https?:\/\/\S+|\S+\.(?:md|html|csv)|.+ [\da-f]{32}\.(?:md|html|csv))\)$/;
const HTML_FOOTNOTE = /<(sup|ref)\b[^<>]*(?:\/>|>(?!st|nd|rd|th).{0,500}?<\/\1>)/gi;
const MARKDOWN_FOOTNOTE = /\[\\?\[\w{1,3}\\?\]\]\([^()]*\)/g;
/** Struck-out text is not here: without its tags it would read as a fact. */
const HTML_FORMATTING =
  /<\/?(?:a|abbr|b|big|cite|code|em|font|i|img|mark|nowiki|small|span|strong|sub|sup|time|u)(?:[\s/][^<>]*)?>/gi;
const HTML_BLOCK = /<\/?(?:br|div|li|ol|p|td|ul)(?:[\s/][^<>]*)?>/gi;
const EMPHASIS =
  /(?<![\p{L}\p{N}*_])(?:(\*{1,3}|`)(?!\s)([^*`]+)(?<!\s)\1|(_{1,3})(?!\s|[a-z]+__)([^_]+)(?<!\s)\3)(?![\p{L}\p{N}])/gu;
const MARKUP =
  /\[\[|\]\]|\][({]|\{\{|\}\}|<\/?[a-z]|<[@#][!&]?\d|\[\/[a-z]+\]|https?:\/\/|^www\.|~~|\*\*\p{L}|\p{L}\*\*\p{L}|^\[.*\]$|^\{.*\}$|^(?:c?\(|[[{])\s?["']|\S\.md$/iu;

/**
 * Gives the text that links, emphasis and HTML show. With `target`, a wiki link gives the title
 * of its page, since a label such as "her teacher" does not say who is meant.
 */
export function stripMarkup(line: string, wikiLinks: 'label' | 'target'): string {
  if (!MAY_HAVE_MARKUP.test(line)) return line;
  const unlinked = line
    .replace(HTML_FOOTNOTE, '')
    .replace(MARKDOWN_FOOTNOTE, '')
    .replace(QUOTED_WIKI_LINK, (_all, _quote, link: string) => readWikiLink(link, wikiLinks))
    .replace(MARKDOWN_LINKS, readMarkdownLink)
    .replace(PARENTHESES, (text) => (ADDRESS.test(text) ? '' : text))
    .replace(HTML_FORMATTING, '')
    .replace(HTML_BLOCK, ' ');
  // A picture alone, such as a tick, says something, and so is not a blank.
  if (!unlinked.trim() && /<img/i.test(line)) return line;
  return decodeHTMLStrict(stripEmphasis(unlinked));
}

export function stripEmphasis(text: string): string {
  // Twice, for bold around italics.
  return text.replace(EMPHASIS, '$2$4').replace(EMPHASIS, '$2$4');
}

/** Turns the line breaks and list items of HTML into plain line breaks. */
export function breakHtmlLines(cell: string): string {
  return cell.replace(HTML_BLOCK, '\n');
}

/** Whether text is, or still holds, markup that `stripMarkup` cannot read. */
export function isMarkup(text: string): boolean {
  return MARKUP.test(text);
}

export function countAddresses(text: string): number {
  return text.match(PARENTHESES)?.filter((one) => ADDRESS.test(one)).length ?? 0;
}

function readWikiLink(link: string, wanted: 'label' | 'target'): string {
  // An embedded picture or note names nobody.
  if (link.startsWith('!')) return link;
  const [target = '', label = ''] = link
    .slice(2, -2)
    .split(/\\?\|/)
    .map((part) => part.trim());
  if (wanted === 'label') return label || target;
  const [path = ''] = target.split(/[#^]/);
  const title = path.slice(path.lastIndexOf('/') + 1).replace(/\.md$/, '');
  // A wiki tells namesakes apart as in `[[Kane (immortal)|Kane]]`.
  return (label && title.startsWith(`${label} (`) ? label : title) || label || link;
}

function readMarkdownLink(link: string): string {
  const label = link.slice(link.indexOf('[') + 1, link.indexOf(']'));
  return link.startsWith('!') || !label ? link : label;
}
