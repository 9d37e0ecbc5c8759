import { BlobWriter, Uint8ArrayReader, ZipWriter } from '@zip.js/zip.js';
import { LIMITS } from '../../../platform/limits.js';
import { fileProblem } from '../../import-export/file-problems.js';
import { columnIndex, MAX_LINES, tooMany } from './grid.js';

const WORKBOOK = 'xl/workbook.xml';
const EMPTY_CELL = /<(?:\w+:)?c\b[^<>]*(?:\/>|>\s*<\/(?:\w+:)?c>)/g;
const EMPTY_ROW = /<(?:\w+:)?row\b[^<>]*(?:\/>|>\s*<\/(?:\w+:)?row>)/g;
const ADDRESS = /<(?:[^\s<>:]*:)?(?:row|c)\s[^<]*?\br\s*=\s*["']([^"'<]*)/g;
const ERROR_OR_ISO_DATE = /(<(?:\w+:)?c\s[^<>]*?\bt=)["'][ed]["']/g;
const DOWNWARD = /<(?:\w+:)?mergeCell ref="([A-Z]{1,3})(\d+):\1(\d+)"/g;

/** A cell that covers several rows, such as a victor beside their victims. Zero-based. */
interface MergedCell {
  readonly column: number;
  readonly top: number;
  readonly bottom: number;
}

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
  const options = { level: 0, dataDescriptor: false, useWebWorkers: false };
  const zip = new ZipWriter(new BlobWriter(), options);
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

/** Lists the merged cells of each worksheet in order, since read-excel-file does not. */
export function findMergedCells(parts: ReadonlyMap<string, Buffer>): MergedCell[][] {
  const tags = (path: string, tag: RegExp): string[] =>
    parts.get(path)?.toString().match(tag) ?? [];
  const paths = new Map(
    tags('xl/_rels/workbook.xml.rels', /<Relationship\s[^<>]*/g).map((tag) => [
      / Id="([^"]*)/.exec(tag)?.[1],
      `xl/${/ Target="(?:\/xl\/)?([^"]*)/.exec(tag)?.[1]}`,
    ]),
  );
  const byPart = new Map([...parts].map(([path, part]) => [path, parseMergedCells(part)]));
  return tags('xl/workbook.xml', /<(?:\w+:)?sheet\s[^<>]*/g).map(
    (tag) => byPart.get(paths.get(/:id="([^"]*)/.exec(tag)?.[1]) ?? '') ?? [],
  );
}

function parseMergedCells(part: Buffer): MergedCell[] {
  const start = part.indexOf('mergeCells');
  const xml = start < 0 ? '' : part.toString('latin1', start);
  return [...xml.matchAll(DOWNWARD)].map(([, letters = '', top, bottom]) => ({
    column: columnIndex(letters),
    top: Number(top) - 1,
    bottom: Number(bottom) - 1,
  }));
}

/** Copies a merged cell's text to each non-empty row that the cell covers. */
export function fillMergedCells(
  rows: readonly (string[] | undefined)[],
  merges: readonly MergedCell[],
): void {
  let covered = 0;
  for (const { column, top, bottom } of merges) {
    const text = rows[top]?.[column];
    if (!text) continue;
    const below = rows.slice(top + 1, bottom + 1);
    covered += below.length;
    if (covered > LIMITS.importCells) throw tooMany('cells');
    for (const row of below) if (row) row[column] = text;
  }
}
