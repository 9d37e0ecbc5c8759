import { ScratchFile } from '../../src/core/api/files/scratch-file.js';
import type { Problem } from '../../src/core/api/problems/problem.js';
import type {
  ImportQuery,
  SpreadsheetType,
} from '../../src/integrations/import-export/import-export.dto.js';
import type { KnownName } from '../../src/integrations/spreadsheets/reading/names/known-names.js';
import { readSpreadsheet } from '../../src/integrations/spreadsheets/reading/read-spreadsheet.js';
import { buildZip } from './zip.js';

type Body = string | Uint8Array;

/** Parses a file as an import does. `values` has each valid row's cells, with dates as EDTF. */
export async function parseFile(
  type: SpreadsheetType,
  body: Body,
  query: ImportQuery = {},
  stored: KnownName[] = [],
) {
  const file = await ScratchFile.filledBy((into) => into.write(body));
  const sheet = await readSpreadsheet(file, { ...query, type }, () =>
    Promise.resolve(stored),
  ).finally(() => file.close());
  const plain = (value: unknown) => (value as { value?: string } | null)?.value ?? value;
  const values = sheet.rows
    .filter(({ faulty }) => !faulty)
    .map(({ cells }) => Object.values(cells).map(plain));
  return { ...sheet, values, numbers: sheet.rows.map(({ number }) => number) };
}

/** Expects the whole file to be refused with a single problem, and returns the problem. */
export async function expectFileRefused(type: SpreadsheetType, body: Body, query?: ImportQuery) {
  const error = await parseFile(type, body, query).then(
    () => undefined,
    (thrown: Problem) => thrown,
  );
  expect(error).toMatchObject({ code: 'import-refused', details: { problems: [{}] } });
  return error?.details.problems?.[0];
}

/** Text, a number, or a cell's attributes and value as the XML has them. */
type Cell = string | number | [attributes: string, value: string | number];

const FORMATS = [
  'yyyy',
  '[$-409]mmmm\\ yyyy;@',
  'dd/mm/yyyy',
  '0" BC"',
  '0;0" BC"',
  '0" days"',
] as const;

export function dateCell(serial: number): Cell {
  return ['s="1"', serial];
}

export function formattedCell(value: number, format: (typeof FORMATS)[number]): Cell {
  return [`s="${2 + FORMATS.indexOf(format)}"`, value];
}

export function rowXml(number: number, cells: Cell[]) {
  const xml = cells.map((cell, index) => {
    const at = `r="${String.fromCharCode(65 + index)}${number}"`;
    if (typeof cell === 'string') return `<c ${at} t="inlineStr"><is><t>${cell}</t></is></c>`;
    const [attributes, value] = typeof cell === 'number' ? ['', cell] : cell;
    return `<c ${at} ${attributes}><v>${value}</v></c>`;
  });
  return `<row r="${number}">${xml.join('')}</row>`;
}

/** Builds an .xlsx file. Each row is given as cells or as XML. */
export function buildWorkbook(
  sheets: Record<string, (Cell[] | string)[]>,
  properties = '',
  merged = '',
  more: Record<string, string> = {},
) {
  const office = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const names = Object.keys(sheets);
  const each = (xml: (name: string, id: number) => string) =>
    names.map((name, index) => xml(name, index + 1)).join('');
  const parts: Record<string, string> = {
    'xl/workbook.xml': `<workbook xmlns:r="${office}"><workbookPr ${properties}/><sheets>${each(
      (name, id) => `<sheet name="${name}" sheetId="${id}" r:id="rId${id}"/>`,
    )}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each(
      (_name, id) =>
        `<Relationship Id="rId${id}" Type="${office}/worksheet" Target="worksheets/sheet${id}.xml"/>`,
    )}</Relationships>`,
    'xl/styles.xml': `<styleSheet><numFmts>${FORMATS.map((code, at) => `<numFmt numFmtId="${164 + at}" formatCode='${code}'/>`).join('')}</numFmts><cellXfs>${[0, 14, ...FORMATS.map((_code, at) => 164 + at)].map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs></styleSheet>`,
  };
  Object.values(sheets).forEach((rows, index) => {
    const xml = rows.map((row, at) => (typeof row === 'string' ? row : rowXml(at + 1, row)));
    parts[`xl/worksheets/sheet${index + 1}.xml`] =
      `<worksheet><sheetData>${xml.join('')}</sheetData>${merged}</worksheet>`;
  });
  return buildZip({ ...parts, ...more });
}
