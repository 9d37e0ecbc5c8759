import {
  elementsOf,
  headingLevel,
  parseProse,
  printable,
  textOf,
  type Element,
  type Node,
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
/** With more digits, a number starts no list item. */
const LAST_NUMBER = 999_999_999;

/** Safe anywhere but at the start of a line. */
export function escaped(text: string): string {
  return printable(text)
    .replace(MARKUP, '\\$&')
    .replace(/[&<>|\n]/g, (character) => ENTITIES[character] ?? character);
}

export function asParagraph(markdown: string): string {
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

export function fenced(code: string, language = ''): string {
  const fence = backticksAround(code, 3);
  return `${fence}${language}\n${withoutComments(code)}\n${fence}`;
}

/** Written anew from what was parsed, so that nothing passes through that the parser took for text. */
export function proseAsMarkdown(markdown: string, level: number): string {
  return blocks(parseProse(markdown, level));
}

function blocks(nodes: readonly Node[]): string {
  return elementsOf(nodes).map(block).join('\n\n');
}

function block(element: Element): string {
  const { tag, children, start } = element;
  switch (tag) {
    case 'p':
      return asParagraph(inline(children));
    case 'hr':
      return '***';
    case 'pre':
      // Obsidian and its plugins run the blocks of some languages, so the language is left off.
      return fenced(textOf(children));
    case 'blockquote':
      return blocks(children).replace(/^/gm, '> ');
    case 'table':
      return table(
        elementsOf(children).map((row) =>
          elementsOf(row.children).map((cell) => inline(cell.children)),
        ),
      );
    case 'ul':
    case 'ol':
      return elementsOf(children)
        .map((item, index) => {
          const mark = start === undefined ? '- ' : `${Math.min(start + index, LAST_NUMBER)}. `;
          return mark + blocks(item.children).replace(/\n(?=.)/g, `\n${' '.repeat(mark.length)}`);
        })
        .join('\n');
    default:
      return `${'#'.repeat(headingLevel(element))} ${inline(children).replaceAll('\\\n', ' ')}`;
  }
}

function inline(nodes: readonly Node[]): string {
  const pieces = nodes.map((node, index) => {
    if (typeof node === 'string') return escaped(node);
    const { tag, children, href } = node;
    if (tag === 'br') return '\\\n';
    if (href) return `[${inline(children)}](${href.replace(/[()]|&(?=#?\w+;)/g, '\\$&')})`;
    if (tag !== 'code') return `${MARKS[tag] ?? ''}${inline(children)}${MARKS[tag] ?? ''}`;
    const code = withoutComments(textOf(children));
    const ticks = backticksAround(code, 1);
    const padding = /^[` ]|[` ]$/.test(code) ? ' ' : '';
    // The backticks of two spans that meet would make one run, and let the second out.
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

/** Code has no escapes, and a sync finds its markers even there. A word joiner does not show. */
function withoutComments(code: string): string {
  return code.replaceAll('<!--', '<\u2060!--');
}
