import { zipSync } from 'fflate';
import { unzip, ZipError } from '../../import-export/zip.js';
import { LIMITS } from '../../../platform/limits.js';
import { fileProblem, tooMany } from '../../import-export/file-problems.js';
import { columnIndex, MAX_LINES } from './grid.js';

const WORKBOOK = 'xl/workbook.xml';
const EMPTY_CELL = /<(?:\w+:)?c\b[^<>]*(?:\/>|>\s*<\/(?:\w+:)?c>)/g;
const EMPTY_ROW = /<(?:\w+:)?row\b[^<>]*(?:\/>|>\s*<\/(?:\w+:)?row>)/g;
const ADDRESS = /<(?:[^\s<>:]*:)?(?:row|c)\s[^<]*?\br\s*=\s*["']([^"'<]*)/g;
const ERROR_OR_ISO_DATE = /(<(?:\w+:)?c\s[^<>]*?\bt=)["'][ed]["']/g;

/**
 * The workbook, packed again as read-excel-file can safely take it. That library fills in every
 * cell up to the farthest, reads a failed formula as blank and an ISO date in the server's time
 * zone, and knows the 1904 calendar by only one of its two spellings.
 */
export function repackWorkbook(parts: Map<string, Buffer>): Uint8Array<ArrayBuffer> {
  const workbook = parts.get(WORKBOOK)?.toString();
  if (workbook === undefined) {
    const isOpenDocument = parts.has('content.xml');
    const cause = isOpenDocument ? 'an OpenDocument file (.ods)' : 'a zip, but no .xlsx workbook';
    throw fileProblem('unreadable-file', `The file is ${cause}. Save it as .xlsx or CSV.`);
  }
  parts.set(WORKBOOK, Buffer.from(workbook.replace(/date1904=["']true["']/, 'date1904="1"')));
  let cells = 0;
  for (const [path, part] of parts) {
    if (!part.includes('sheetData')) continue;
    const sheet = part.toString('latin1').replace(EMPTY_CELL, '').replace(EMPTY_ROW, '');
    cells += countCells(sheet);
    if (cells > LIMITS.importCells) throw tooMany('cells');
    parts.set(path, Buffer.from(sheet.replace(ERROR_OR_ISO_DATE, '$1"str"'), 'latin1'));
  }
  return zipSync(Object.fromEntries(parts), { level: 0 });
}

export async function partsOf(bytes: Buffer): Promise<Map<string, Buffer>> {
  try {
    return await unzip(bytes, (path) => /\.xml(?:\.rels)?$/.test(path));
  } catch (error) {
    throw error instanceof ZipError ? fileProblem(error.code, error.message) : error;
  }
}

function countCells(sheet: string): number {
  let [rows, columns] = [0, 1];
  for (const [, address = ''] of sheet.matchAll(ADDRESS)) {
    const [, letters = '', row] = /^([A-Z]*)(\d+)$/.exec(address) ?? [];
    if (!row) throw fileProblem('unreadable-file', 'The workbook is damaged. Save it again.');
    [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, columnIndex(letters) + 1)];
    if (rows > MAX_LINES) throw tooMany('rows');
    if (columns > LIMITS.importColumns) throw tooMany('columns');
  }
  return rows * columns;
}
