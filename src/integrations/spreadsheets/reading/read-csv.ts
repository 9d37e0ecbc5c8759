import { TextDecoder } from '@exodus/bytes/encoding.js';
import Papa from 'papaparse';
import { Problem } from '../../../core/api/problems/problem.js';
import { LIMITS } from '../../../platform/limits.js';
import { fileProblem, quote } from '../../import-export/file-problems.js';
import { hasBareDittoMarks } from './ditto-marks.js';
import { isFilled, MAX_LINES, tooMany, type Line } from './grid.js';
import type { HeaderMatcher } from './header-matcher.js';

const SEPARATORS = [',', ';', '\t', '|'];
/** Excel obeys a `sep=` line and does not show it, so the line has no row number. */
const SEPARATOR_LINE = /^"?sep=([^"\r\n\ufeff])"?[,;\t ]*(?:\r\n?|\n)/i;
const HEAD_LENGTH = 65_536;
/** Excel's last row. Some programs save every empty row down to it. */
const LAST_ROW = 1_048_576;
/** Papa Parse treats a quote that follows a space as part of the text. */
const QUOTED_AFTER_SPACE = /^ +"(.*)" *$/s;

export type HeaderFinder = Pick<HeaderMatcher, 'findHeaderLine'>;

/** Reads the lines of a CSV or TSV file. */
export function readCsv(bytes: Buffer, encoding: string, headers: HeaderFinder): Line[] {
  const whole = decode(bytes, encoding);
  const [hint = '', stated] = SEPARATOR_LINE.exec(whole) ?? [];
  const text = whole.slice(hint.length);
  const head = text.slice(0, HEAD_LENGTH);
  if (/^[^\n]*\0/.test(head)) throw notText(encoding);
  if (/^\s*(?:\{\s*["}]|\[\s*[[{]|<[?!a-z])/i.test(head)) {
    const detail = 'The file is JSON, XML or HTML, and not CSV, TSV or .xlsx.';
    throw fileProblem('unreadable-file', `${detail} To restore an archive, leave out the type.`);
  }
  // Splitting at LF also serves CRLF, and a file that mixes the two.
  const newline = Papa.parse(head, { preview: 1 }).meta.linebreak === '\r' ? '\r' : '\n';
  return parse(text, stated ?? detectSeparator(head, newline, headers), newline);
}

function decode(bytes: Buffer, encoding: string): string {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (error) {
    if (!(error instanceof RangeError)) throw notText(encoding);
    const detail = `${quote(encoding)} is not a known encoding. Try windows-1252 or utf-16.`;
    throw Problem.ofField('invalid-request', '/encoding', detail);
  }
}

function notText(encoding: string): Problem {
  return fileProblem(
    'wrong-encoding',
    `The file is not ${encoding} text. Save it as UTF-8 or as .xlsx, or name its encoding, like encoding=windows-1252 or encoding=utf-16.`,
  );
}

/** Picks the separator that gives the best header. Titles and lists would mislead a count. */
function detectSeparator(head: string, newline: '\r' | '\n', headers: HeaderFinder): string {
  const tried = SEPARATORS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(head, { delimiter, newline, skipEmptyLines: 'greedy' });
    const { known, line } = headers.findHeaderLine(data.map((cells) => ({ number: 0, cells })));
    return { delimiter, known, width: line?.cells.length ?? HEAD_LENGTH };
  });
  tried.sort((one, other) => other.known - one.known || other.width - one.width);
  return tried[0]?.delimiter ?? ',';
}

function parse(text: string, delimiter: string, newline: '\r' | '\n'): Line[] {
  // Count the cells first, since Papa Parse builds a whole row before it can be stopped.
  let count = 0;
  for (let at = text.indexOf(delimiter); at >= 0; at = text.indexOf(delimiter, at + 1)) {
    if (++count > LIMITS.importCells) throw tooMany('cells');
  }
  const lines: Line[] = [];
  let number = 0;
  const step = ({ data, errors }: Papa.ParseStepResult<string[]>): void => {
    number += 1;
    if (errors.length > 0) {
      const detail =
        'A quotation mark in this row opens a cell and does not close it. Close it, and double any that is part of the text.';
      throw fileProblem('unclosed-quote', detail, number);
    }
    if (number > LAST_ROW + 1 || lines.length > MAX_LINES) throw tooMany('rows');
    const cells = delimiter === '|' && data[0] === '' ? joinAtEscapedBars(data) : data;
    const last = cells.findLastIndex(isFilled);
    if (last >= LIMITS.importColumns) throw tooMany('columns');
    if (last >= 0) lines.push({ number, cells: cells.slice(0, LIMITS.importColumns).map(unquote) });
  };
  const csv = hasBareDittoMarks(text, delimiter) ? text.replaceAll('"', '〃') : text;
  Papa.parse<string[]>(csv, { delimiter, newline, fastMode: false, step });
  return lines;
}

/** A Markdown table writes a bar within a cell as `\|`, as Obsidian does in a link with a label. */
function joinAtEscapedBars(pieces: readonly string[]): string[] {
  const cells: string[] = [];
  let start = '';
  for (const piece of pieces) {
    if (piece.endsWith('\\')) start += `${piece.slice(0, -1)}|`;
    else {
      cells.push(start + piece);
      start = '';
    }
  }
  return start ? [...cells, start] : cells;
}

function unquote(cell: string): string {
  const text = cell.endsWith('\r') ? cell.slice(0, -1) : cell;
  return QUOTED_AFTER_SPACE.exec(text)?.[1]?.replaceAll('""', '"') ?? text;
}
