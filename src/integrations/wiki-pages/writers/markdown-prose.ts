import { MARK } from '../../../domain/prose/passages.js';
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

// Beyond CommonMark's own: Obsidian's tags, comments, highlights, formulas and bare addresses.
const MARKUP = /[\\`*_[\]#~=$%^!]|:(?! )/g;
const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '|': '&#124;',
  '\n': ' ',
};
const MARKS: Readonly<Record<string, string>> = { em: '*', strong: '**', s: '~~' };
/** CommonMark does not start a list item with a number of more digits. */
const LAST_NUMBER = 999_999_999;

/** The result is safe anywhere but at the start of a line. */
export function escapeText(text: string): string {
  return toPrintable(text)
    .replace(MARKUP, '\\$&')
    .replace(/[&<>|\n]/g, (character) => ENTITIES[character] ?? character);
}

export function escapeLineStarts(markdown: string): string {
  return markdown
    .replace(/^[^\S\n]+/gm, '')
    .replace(/^[-+:]/gm, '\\$&')
    .replace(/^(\d+)([.)])(?=\s|$)/gm, '$1\\$2');
}

export function table([head = [], ...rows]: readonly (readonly string[])[]): string {
  const row = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [head, head.map(() => '---'), ...rows].map(row).join('\n');
}

export function codeBlock(code: string, language = ''): string {
  const fence = backticksAround(code, 3);
  return `${fence}${language}\n${breakCommentOpeners(code)}\n${fence}`;
}

/** Rewrites a user's Markdown from its parse tree, so that what was text cannot become markup. */
export function proseAsMarkdown(prose: Prose, level: number, writeLink: LinkWriter): string {
  return withPassageMarks(writeBlocks(parseProse(prose, level), writeLink), prose);
}

/**
 * Makes the Storyteller's passages Obsidian's comments again. If a mark is in code or an address,
 * the others would pair wrongly, so all stay escaped.
 */
function withPassageMarks(written: string, { markdown }: Prose): string {
  const pieces = written.split(escapeText(MARK));
  if (pieces.length !== markdown.split(MARK).length) return written;
  return pieces.join(MARK) + (pieces.length % 2 === 0 ? `\n\n${MARK}` : '');
}

function writeBlocks(nodes: readonly ProseNode[], writeLink: LinkWriter): string {
  return onlyElements(nodes)
    .map((one) => writeBlock(one, writeLink))
    .join('\n\n');
}

function writeBlock(element: ProseElement, writeLink: LinkWriter): string {
  const { tag, children, start } = element;
  switch (tag) {
    case 'p':
      return escapeLineStarts(writeInline(children, writeLink));
    case 'hr':
      return '***';
    case 'pre':
      // Obsidian and its plugins run the blocks of some languages, so the language is left off.
      return codeBlock(plainText(children));
    case 'blockquote':
      return writeBlocks(children, writeLink).replace(/^/gm, '> ');
    case 'table': {
      const rows = onlyElements(children).map((row) => onlyElements(row.children));
      return table(rows.map((cells) => cells.map((cell) => writeInline(cell.children, writeLink))));
    }
    case 'ul':
    case 'ol':
      return onlyElements(children)
        .map((item, index) => {
          const mark = start === undefined ? '- ' : `${Math.min(start + index, LAST_NUMBER)}. `;
          const indent = `\n${' '.repeat(mark.length)}`;
          return mark + writeBlocks(item.children, writeLink).replace(/\n(?=.)/g, indent);
        })
        .join('\n');
    default:
      return `${'#'.repeat(headingLevel(element))} ${writeInline(children, writeLink).replaceAll('\\\n', ' ')}`;
  }
}

function writeInline(nodes: readonly ProseNode[], writeLink: LinkWriter): string {
  const pieces = nodes.map((node, index) => {
    if (typeof node === 'string') return escapeText(node);
    const { tag, children, href } = node;
    if (node.page) return writeLink(node.page);
    if (tag === 'br') return '\\\n';
    if (href)
      return `[${writeInline(children, writeLink)}](${href.replace(/[()]|&(?=#?\w+;)/g, '\\$&')})`;
    if (tag !== 'code')
      return `${MARKS[tag] ?? ''}${writeInline(children, writeLink)}${MARKS[tag] ?? ''}`;
    const code = breakCommentOpeners(plainText(children));
    const ticks = backticksAround(code, 1);
    const padding = /^[` ]|[` ]$/.test(code) ? ' ' : '';
    // The backticks of adjacent code spans would merge, and the second span would become markup.
    const previous = nodes[index - 1];
    const gap = typeof previous === 'object' && previous.tag === 'code' ? ' ' : '';
    return gap + ticks + padding + code + padding + ticks;
  });
  return pieces.join('');
}

function backticksAround(code: string, least: number): string {
  const runs = code.match(/`+/g) ?? [];
  return '`'.repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), least));
}

/** Inserts an invisible word joiner: code has no escapes, and a sync finds markers even there. */
function breakCommentOpeners(code: string): string {
  return code.replaceAll('<!--', '<\u2060!--');
}
