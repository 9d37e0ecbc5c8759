import type { ImportProblem } from '../../../../core/api/problems/import-problem.dto.js';
import { LIMITS } from '../../../../platform/limits.js';
import { fileProblem, quote } from '../../../import-export/file-problems.js';
import { SPREADSHEET_TYPES } from '../../../import-export/import-export.dto.js';
import { isFilled, type Grid } from '../grid.js';
import { headerKey } from '../header-key.js';
import type { HeaderMatcher } from '../header-matcher.js';
import { readWorksheet, type Worksheet } from './read-worksheet.js';
import { openWorkbook } from './workbook-parts.js';

export type Sheet = Worksheet & { readonly name: string; readonly isHidden: boolean };

/** Reads one worksheet of an .xlsx file. */
export async function readWorkbook(
  bytes: Buffer,
  wanted: string | undefined,
  headers: HeaderMatcher,
): Promise<Grid> {
  const sheets = await readSheets(bytes);
  if (wanted !== undefined) {
    const sheet = findByName(sheets, wanted) ?? sheets[Number(wanted) - 1];
    if (sheet) return sheet;
    const detail = `The workbook has no sheet ${quote(wanted)}. It has ${listNames(sheets)}.`;
    throw fileProblem('unknown-sheet', detail);
  }
  const filled = sheets.filter(({ lines }) => lines.length > 0);
  const withHeaders = filled.filter(({ lines }) => headers.findHeaderLine(lines).hasRequired);
  const choices = withHeaders.length > 0 ? withHeaders : filled;
  if (choices.length === 0) return { lines: [] };
  const chosen = choices.length > 1 ? findByName(choices, headers.type) : choices[0];
  if (!chosen) {
    const detail = `The ${headers.type} could be in any of ${listNames(choices)}. Name one with sheet=.`;
    throw fileProblem('unknown-sheet', detail);
  }
  if (chosen.isHidden) {
    const detail = `The sheet ${quote(chosen.name)} is hidden. To import it, name it with sheet=.`;
    throw fileProblem('hidden-cells', detail);
  }
  const unread = filled.filter(
    (sheet) => sheet !== chosen && (withHeaders.includes(sheet) || isTable(sheet)),
  );
  return { ...chosen, problems: unread.flatMap(({ name }) => warnOfUnread(name, chosen.name)) };
}

export async function readSheets(bytes: Buffer): Promise<Sheet[]> {
  const workbook = await openWorkbook(bytes);
  const sheets: Sheet[] = [];
  let cellsLeft: number = LIMITS.importCells;
  for (const { name, isHidden, xml } of workbook.sheets) {
    const sheet = await readWorksheet(xml, workbook, cellsLeft);
    cellsLeft -= sheet.size;
    sheets.push({ ...sheet, name, isHidden });
  }
  return sheets;
}

function findByName(sheets: readonly Sheet[], name: string): Sheet | undefined {
  return (
    sheets.find((sheet) => sheet.name === name) ??
    sheets.find((sheet) => headerKey(sheet.name) === headerKey(name))
  );
}

function listNames(sheets: readonly Sheet[]): string {
  return sheets.map(({ name }) => quote(name)).join(', ');
}

/** A table without headers may go on from the sheet that is read. */
function isTable({ lines }: Sheet): boolean {
  return lines.some(({ cells }) => cells.filter(isFilled).length > 1);
}

/** A sheet that is named for a type of spreadsheet is meant for an import of its own. */
function warnOfUnread(name: string, chosen: string): ImportProblem[] {
  if (SPREADSHEET_TYPES.some((type) => headerKey(type) === headerKey(name))) return [];
  const detail = `The sheet ${quote(name)} was not read, only ${quote(chosen)}. To import it too, send the file again and name it with sheet=.`;
  return [{ row: null, column: null, severity: 'warning', code: 'unread-sheet', detail }];
}
