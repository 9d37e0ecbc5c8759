import type { ScratchFile } from '../../../core/api/files/scratch-file.js';
import { fileProblem } from '../../import-export/file-problems.js';
import type { ImportQuery, SpreadsheetType } from '../../import-export/import-export.dto.js';
import { isZip } from '../../import-export/zip.js';
import { HeaderMatcher } from './header-matcher.js';
import type { KeepOptions } from './kept-columns.js';
import type { KnownName } from './names/known-names.js';
import { parseTable, type ParsedTable } from './parse-table.js';
import { readCsv } from './read-csv.js';
import { readWorkbook } from './workbook/read-workbook.js';

/** The first bytes of the types of file that users send by mistake. */
const OTHER_FILES = [
  ['\xd0\xcf\x11\xe0', 'an old Excel workbook (.xls), or one with a password'],
  ['%PDF-', 'a PDF'],
  ['\x1f\x8b', 'compressed with gzip'],
  ['\x89PNG', 'a picture'],
  ['\xff\xd8\xff', 'a picture'],
] as const;
const FORM_UPLOAD = /^--\S+\r\ncontent-disposition: form-data/i;

/** Throws `import-refused`, with one problem, if the file as a whole cannot be read. */
export async function readSpreadsheet<Type extends SpreadsheetType>(
  file: ScratchFile,
  query: ImportQuery & KeepOptions & { type: Type },
  listStoredNames: () => Promise<readonly KnownName[]>,
): Promise<ParsedTable<Type>> {
  const headers = new HeaderMatcher(query.type, query.map);
  const bytes = await file.bytes();
  assertNotOtherFile(bytes);
  const grid = isZip(bytes)
    ? await readWorkbook(bytes, query.sheet, headers)
    : { lines: readCsv(bytes, query.encoding ?? 'UTF-8', headers) };
  return parseTable(grid, headers, query, listStoredNames);
}

export function assertNotOtherFile(bytes: Buffer): void {
  const start = bytes.toString('latin1', 0, 128);
  if (FORM_UPLOAD.test(start)) {
    const detail =
      'The file came inside a form. Send it as the whole body, as curl --data-binary does.';
    throw fileProblem('unreadable-file', detail);
  }
  const [, other] = OTHER_FILES.find(([signature]) => start.startsWith(signature)) ?? [];
  if (other) {
    throw fileProblem('unreadable-file', `The file is ${other}. Save the table as .xlsx or CSV.`);
  }
}
