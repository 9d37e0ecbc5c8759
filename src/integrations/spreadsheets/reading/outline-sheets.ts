import { maxBy, uniq, uniqBy } from 'es-toolkit';
import { yieldToEventLoop } from '../../../domain/timeline/yield-to-event-loop.js';
import { fileProblem } from '../../import-export/file-problems.js';
import { SPREADSHEET_TYPES, type SpreadsheetType } from '../../import-export/import-export.dto.js';
import type { OutlineSheet } from '../../import-export/outline.dto.js';
import { isZip } from '../../import-export/zip.js';
import { readFieldHeader } from './field-cells.js';
import { HEAD_LINES, isFilled, type Grid, type Line } from './grid.js';
import { headerKey, shownHeader } from './header-key.js';
import { HeaderMatcher } from './header-matcher.js';
import { readCsv } from './read-csv.js';
import { assertNotOtherFile } from './read-spreadsheet.js';
import { readSheets } from './workbook/read-workbook.js';

const SAMPLES = { count: 3, length: 60, lines: 200 };
const MATCHERS = SPREADSHEET_TYPES.map((type) => new HeaderMatcher(type));

/** Reads the headers of each sheet, before the type of its rows is known. */
export async function outlineSheets(bytes: Buffer, encoding: string): Promise<OutlineSheet[]> {
  assertNotOtherFile(bytes);
  const grids: (Grid & { isHidden?: boolean })[] = isZip(bytes)
    ? await readSheets(bytes)
    : [{ lines: readCsv(bytes, encoding, { findHeaderLine }) }];
  const sheets: OutlineSheet[] = [];
  for (const { name = null, isHidden = false, lines } of grids) {
    const head = guessHeaderLine(lines);
    if (!head) continue;
    const below = lines.slice(lines.indexOf(head) + 1);
    const headers = outlineHeaders(head, below.slice(0, SAMPLES.lines));
    sheets.push({
      name,
      hidden: isHidden,
      rows: below.length,
      type: guessType(name, head),
      headers,
    });
    await yieldToEventLoop();
  }
  if (sheets.length === 0) throw fileProblem('empty-file', 'The file is empty.');
  return sheets;
}

function findHeaderLine(lines: readonly Line[]): ReturnType<HeaderMatcher['findHeaderLine']> {
  const found = MATCHERS.map((matcher) => matcher.findHeaderLine(lines));
  return maxBy(found, ({ known }) => known) ?? { known: 0, hasRequired: false };
}

/** A title or a row of data may hold a known word, so with few of those the first wide line is taken. */
function guessHeaderLine(lines: readonly Line[]): Line | undefined {
  const widthOf = ({ cells }: Line): number => cells.filter(isFilled).length;
  const { line, known } = findHeaderLine(lines);
  if (line && known >= 2 && known * 3 >= widthOf(line)) return line;
  const first = lines.slice(0, HEAD_LINES);
  const widest = Math.max(...first.map(widthOf));
  const wide = first.filter((one) => widthOf(one) * 2 > widest);
  if (!line || known === 0 || !wide.includes(line)) return wide[0];
  // A title is narrower than the headers, unless the table has one column.
  const above = wide.slice(0, wide.indexOf(line));
  return widest === 1 || above.every((one) => widthOf(one) < widthOf(line)) ? line : wide[0];
}

function guessType(sheetName: string | null, head: Line): SpreadsheetType {
  const named = SPREADSHEET_TYPES.find((type) => headerKey(type) === headerKey(sheetName ?? ''));
  const best = maxBy(MATCHERS, (matcher) => {
    const { known, hasRequired } = matcher.findHeaderLine([head]);
    return hasRequired ? known * 2 : known;
  });
  return named ?? best?.type ?? 'characters';
}

function outlineHeaders({ cells }: Line, below: readonly Line[]): OutlineSheet['headers'] {
  const byType = MATCHERS.map((one) => ({ type: one.type, columns: one.guessColumns(cells) }));
  const headers = cells.flatMap((cell, index) => {
    if (!isFilled(cell)) return [];
    const values = below.map((line) => line.cells[index] ?? '').filter(isFilled);
    return {
      text: shownHeader(cell),
      samples: uniq(values.map(shorten)).slice(0, SAMPLES.count),
      isField: readFieldHeader(cell) !== undefined,
      guesses: byType.flatMap(({ type, columns }) => {
        const column = columns[index];
        return column ? { type, column } : [];
      }),
    };
  });
  // A map cannot tell such headers apart.
  return uniqBy(headers, ({ text }) => headerKey(text));
}

function shorten(cell: string): string {
  const text = cell.trim();
  return (text.length > SAMPLES.length ? `${text.slice(0, SAMPLES.length)}…` : text).toWellFormed();
}
