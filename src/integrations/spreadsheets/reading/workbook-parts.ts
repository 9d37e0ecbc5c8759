import { BlobWriter, Uint8ArrayReader, ZipWriter } from '@zip.js/zip.js';
import { LIMITS } from '../../../platform/limits.js';
import { fileProblem } from '../../import-export/file-problems.js';
import { columnIndex, MAX_LINES, tooMany } from './grid.js';

const WORKBOOK = 'xl/workbook.xml';
const EMPTY_CELL = /<(?:\w+:)?c\b[^<>]*(?:\/>|>\s*<\/(?:\w+:)?c>)/g;
const EMPTY_ROW = /<(?:\w+:)?row\b[^<>]*(?:\/>|>\s*<\/(?:\w+:)?row>)/g;
const ADDRESS = /<(?:[^\s<>:]*:)?(?:row|c)\s[^<]*?\br\s*=\s*["']([^"'<]*)/g;
const ERROR_OR_ISO_DATE = /(<(?:\w+:)?c\s[^<>]*?\bt=)["'][ed]["']/g;

/**
 * Rewrites the workbook's XML and zips it again, to work around read-excel-file. That library fills
 * in every cell up to the farthest, reads a failed formula as blank, reads an ISO date in the
 * server's time zone, and knows only one of the two spellings of the 1904 calendar.
 */
export async function repackWorkbook(parts: Map<string, Buffer>): Promise<Blob> {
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
  const zip = new ZipWriter(new BlobWriter(), {
    level: 0,
    dataDescriptor: false,
    useWebWorkers: false,
  });
  for (const [path, part] of parts) await zip.add(path, new Uint8ArrayReader(part));
  return zip.close();
}

/** Counts the cells from A1 to the farthest address, empty cells included. */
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
