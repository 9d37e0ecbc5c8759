import type TurndownService from 'turndown';
import type { HtmlElement } from './html-element.js';

/** Spans are ignored past this column, since each one adds empty cells to other rows. */
const MOST_SPANNED_COLUMNS = 50;
const ROW_GROUPS = ['THEAD', 'TBODY', 'TFOOT'];

/** Writes tables as GitHub's Markdown does. Turndown converts a table's cells before the table. */
export function tables(turndown: TurndownService): void {
  const texts = new WeakMap<HtmlElement, string>();
  const textOf = (cell: HtmlElement): string => texts.get(cell) ?? '';

  turndown.addRule('cell', {
    filter: ['th', 'td', 'caption'],
    replacement(content, node: HtmlElement) {
      const lines = content.split('\n').map((line) => line.trim());
      texts.set(node, lines.filter(Boolean).join(' '));
      return '';
    },
  });

  turndown.addRule('table', {
    filter: 'table',
    replacement(_, table: HtmlElement) {
      const parts = Array.from(table.children);
      const rows = parts
        .flatMap((part) => (ROW_GROUPS.includes(part.nodeName) ? Array.from(part.children) : part))
        .filter(({ nodeName }) => nodeName === 'TR');
      const cells = rows.map((row) => Array.from(row.children)).filter((row) => row.length > 0);
      const caption = parts.map(textOf).join('');
      // A Markdown table cannot hold another, so the inner one becomes a line of text.
      if (table.parentElement?.closest('td, th, caption'))
        return `\n${caption}\n${cells.map((row) => row.map(textOf).join(', ')).join('; ')}\n`;
      const hasHeader =
        rows[0]?.parentElement?.nodeName === 'THEAD' ||
        cells[0]?.every(({ nodeName }) => nodeName === 'TH') === true;
      return `\n\n${caption}\n\n${writeTable(toGrid(cells, textOf), hasHeader)}`.trimEnd() + '\n\n';
    },
  });
}

/** Puts each cell's text in its first column and row, so that the cells after a span stay aligned. */
function toGrid(rows: readonly HtmlElement[][], textOf: (cell: HtmlElement) => string): string[][] {
  /** For each column, the index of the first row that no earlier cell spans. */
  const freeFrom: number[] = [];
  return rows.map((cells, row) => {
    const line: string[] = [];
    for (const cell of cells) {
      while ((freeFrom[line.length] ?? 0) > row) line.push('');
      const start = line.length;
      line.push(textOf(cell));
      const end = Math.min(start + span(cell, 'colspan'), MOST_SPANNED_COLUMNS);
      for (let column = start; column < end; column += 1) {
        freeFrom[column] = row + span(cell, 'rowspan');
        line[column] ??= '';
      }
    }
    return line;
  });
}

function span(cell: HtmlElement, attribute: string): number {
  return Math.max(Number.parseInt(cell.getAttribute(attribute) ?? '', 10) || 1, 1);
}

/** Markdown requires a header, and drops the cells that are beyond it. */
function writeTable(grid: readonly string[][], hasHeader: boolean): string {
  const width = grid.reduce((most, row) => Math.max(most, row.length), 0);
  if (width === 0) return '';
  const [first = [], ...body] = hasHeader ? grid : [[], ...grid];
  const header = Array.from({ length: width }, (_, column) => first[column] ?? '');
  return [header, header.map(() => '---'), ...body]
    .map((row) => `| ${row.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n');
}
