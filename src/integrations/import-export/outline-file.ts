import { describeTypes } from '../spreadsheets/column-descriptions.js';
import { outlineSheets } from '../spreadsheets/reading/outline-sheets.js';
import type { FileOutline } from './outline.dto.js';
import { isZip, openZip } from './zip.js';

const JSON_OBJECT = /^\s*\{\s*"/;

/** Tells a file's format from its contents, and what a spreadsheet holds. */
export async function outlineFile(bytes: Buffer, encoding = 'UTF-8'): Promise<FileOutline> {
  const format = await detectFormat(bytes);
  if (format !== 'spreadsheet') return { format, sheets: [], types: [] };
  return { format, sheets: await outlineSheets(bytes, encoding), types: describeTypes() };
}

async function detectFormat(bytes: Buffer): Promise<FileOutline['format']> {
  if (!isZip(bytes))
    return JSON_OBJECT.test(bytes.toString('utf8', 0, 256)) ? 'archive' : 'spreadsheet';
  const paths = [...(await openZip(bytes)).keys()];
  const hasJson = paths.some((path) => path.endsWith('.json'));
  return hasJson && !paths.includes('xl/workbook.xml') ? 'kanka' : 'spreadsheet';
}
