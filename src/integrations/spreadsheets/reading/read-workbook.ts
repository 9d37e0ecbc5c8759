import readXlsxFile from 'read-excel-file/universal';
import { fileProblem, quote } from '../../import-export/file-problems.js';
import { unzip } from '../../import-export/zip.js';
import { isFilled, type Line } from './grid.js';
import { headerKey } from './header-key.js';
import type { HeaderMatcher } from './header-matcher.js';
import { fillMergedCells, findMergedCells, repackWorkbook } from './workbook-parts.js';

interface Worksheet {
  readonly name: string;
  readonly lines: Line[];
}

const DAY_MS = 86_400_000;
/** Excel counts a 29 February 1900, so read-excel-file gives dates before it a day early. */
const EARLY = { from: Date.UTC(1899, 11, 31), until: Date.UTC(1900, 1, 28) };

/** Reads the lines of one worksheet of an .xlsx file. */
export async function readWorkbook(
  bytes: Buffer,
  wanted: string | undefined,
  headers: HeaderMatcher,
): Promise<Line[]> {
  const sheets = await readWorksheets(await unzip(bytes, (path) => /\.xml(?:\.rels)?$/.test(path)));
  const findByName = (name: string): Worksheet | undefined =>
    sheets.find((sheet) => sheet.name === name) ??
    sheets.find((sheet) => headerKey(sheet.name) === headerKey(name));
  const listNames = (some: Worksheet[]): string => some.map(({ name }) => quote(name)).join(', ');

  if (wanted !== undefined) {
    const sheet = findByName(wanted) ?? sheets[Number(wanted) - 1];
    if (sheet) return sheet.lines;
    const detail = `The workbook has no sheet ${quote(wanted)}. It has ${listNames(sheets)}.`;
    throw fileProblem('unknown-sheet', detail);
  }
  const filled = sheets.filter(({ lines }) => lines.length > 0);
  const withHeaders = filled.filter(({ lines }) => headers.findHeaderLine(lines).hasRequired);
  const choices = withHeaders.length > 0 ? withHeaders : filled;
  const chosen = choices.length > 1 ? findByName(headers.type) : choices[0];
  if (chosen || choices.length === 0) return chosen?.lines ?? [];
  const detail = `The ${headers.type} could be in any of ${listNames(choices)}. Name one with sheet=.`;
  throw fileProblem('unknown-sheet', detail);
}

async function readWorksheets(parts: Map<string, Buffer>): Promise<Worksheet[]> {
  const sheets = await readXlsxFile(await repackWorkbook(parts), { trim: false }).catch(() => {
    const detail = 'The workbook is damaged. Save it again, as .xlsx or CSV.';
    throw fileProblem('unreadable-file', detail);
  });
  const merges = findMergedCells(parts);
  // A sheet that is a chart has no data.
  return sheets.map(({ sheet, data = [] }, at) => {
    const texts = data.map((row) => row.map(toCellText));
    const rows = texts.map((row) => (row.some(isFilled) ? row : undefined));
    fillMergedCells(rows, merges[at] ?? []);
    const lines = rows.flatMap((cells, index) => (cells ? { number: index + 1, cells } : []));
    return { name: sheet, lines };
  });
}

function toCellText(value: unknown): string {
  if (value instanceof Date) return formatDate(value.getTime());
  // A spreadsheet keeps 15 digits. Any further digits are floating-point noise.
  if (typeof value === 'number') return String(Number(value.toPrecision(15)));
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  return typeof value === 'string' ? value : '';
}

/** read-excel-file gives the cell's own day and time as UTC. */
function formatDate(time: number): string {
  const second = Math.round(time / 1000) * 1000;
  const date = new Date(second >= EARLY.from && second < EARLY.until ? second + DAY_MS : second);
  if (Number.isNaN(date.getTime())) return '#NUM!';
  const [day = '', clock = ''] = date.toISOString().slice(0, -'.000Z'.length).split('T');
  // Excel stores a time without a date as a time on 30 December 1899.
  if (day === '1899-12-30') return clock;
  return clock === '00:00:00' ? day : `${day}T${clock}`;
}
