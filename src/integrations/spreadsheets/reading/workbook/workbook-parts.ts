import { posix } from 'node:path';
import { fileProblem } from '../../../import-export/file-problems.js';
import { unzip } from '../../../import-export/zip.js';
import { builtInFormat, parseNumberFormat, type NumberFormat } from './number-formats.js';
import { damagedWorkbook, isTrue, walkXml } from './walk-xml.js';

export interface SheetPart {
  readonly name: string;
  readonly isHidden: boolean;
  /** Undefined for a sheet that is a chart. */
  readonly xml: Buffer | undefined;
}

/** The sheets of an .xlsx file, and what their cells refer to. */
export interface Workbook {
  readonly sheets: readonly SheetPart[];
  readonly sharedStrings: readonly string[];
  /** By the index of a cell's style. */
  readonly formats: readonly (NumberFormat | undefined)[];
  readonly countsFrom1904: boolean;
  /** True if the program that wrote the file left its formulas for the reader to work out. */
  readonly isUncalculated: boolean;
}

interface Relationship {
  readonly type: string;
  readonly xml: Buffer | undefined;
}

export async function openWorkbook(bytes: Buffer): Promise<Workbook> {
  const parts = await unzip(bytes, (path) => /\.xml(?:\.rels)?$/.test(path));
  const main = parts.get('xl/workbook.xml');
  if (!main) {
    const isOpenDocument = parts.has('content.xml');
    const cause = isOpenDocument ? 'an OpenDocument file (.ods)' : 'a zip, but no .xlsx workbook';
    throw fileProblem('unreadable-file', `The file is ${cause}. Save it as .xlsx or CSV.`);
  }
  const related = await readRelationships(parts);
  const sheets: SheetPart[] = [];
  const flags = { countsFrom1904: false, isUncalculated: false };
  const used = new Set<Buffer>();
  await walkXml(main, {
    open(name, attribute) {
      if (name === 'workbookPr') flags.countsFrom1904 ||= isTrue(attribute('date1904'));
      if (name === 'calcPr') flags.isUncalculated = isTrue(attribute('fullCalcOnLoad'));
      if (name !== 'sheet') return;
      const part = related.get(attribute('id') ?? '');
      const xml = part?.type === 'worksheet' ? part.xml : undefined;
      // Sheets that shared one part would multiply the work beyond the file's size.
      if (part?.type === 'worksheet' && (!xml || used.has(xml))) throw damagedWorkbook();
      if (xml) used.add(xml);
      const isHidden = (attribute('state') ?? 'visible') !== 'visible';
      sheets.push({ name: attribute('name') ?? '', isHidden, xml });
    },
  });
  const partOf = (type: string): Buffer | undefined =>
    [...related.values()].find((one) => one.type === type)?.xml ?? parts.get(`xl/${type}.xml`);
  const sharedStrings = await readSharedStrings(partOf('sharedStrings'));
  return { ...flags, sheets, sharedStrings, formats: await readFormats(partOf('styles')) };
}

/** Collects the runs of a string, without the phonetic guides of Japanese text. */
export class RichText {
  private text = '';
  private isPhonetic = false;

  open(name: string): void {
    if (name === 'rPh') this.isPhonetic = true;
  }

  close(name: string, text: string): void {
    if (name === 'rPh') this.isPhonetic = false;
    if (name === 't' && !this.isPhonetic) this.text += text;
  }

  /** Gives the text, and starts on the next string. */
  take(): string {
    const { text } = this;
    this.text = '';
    return unescapeText(text);
  }
}

/** A workbook writes a character that XML forbids as `_x000D_`. */
export function unescapeText(text: string): string {
  return text.replace(/_x([\dA-Fa-f]{4})_/g, (_escape, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );
}

async function readRelationships(parts: Map<string, Buffer>): Promise<Map<string, Relationship>> {
  const related = new Map<string, Relationship>();
  await walkXml(parts.get('xl/_rels/workbook.xml.rels'), {
    open(name, attribute) {
      if (name !== 'Relationship') return;
      const type = posix.basename(attribute('Type') ?? '');
      const path = posix.resolve('/xl', attribute('Target') ?? '').slice(1);
      related.set(attribute('Id') ?? '', { type, xml: parts.get(path) });
    },
  });
  return related;
}

async function readSharedStrings(xml: Buffer | undefined): Promise<string[]> {
  const strings: string[] = [];
  const rich = new RichText();
  await walkXml(xml, {
    open: (name) => rich.open(name),
    close: (name, text) => (name === 'si' ? strings.push(rich.take()) : rich.close(name, text)),
  });
  return strings;
}

async function readFormats(xml: Buffer | undefined): Promise<Workbook['formats']> {
  const custom = new Map<number, NumberFormat | undefined>();
  const ids: number[] = [];
  // Conditional formats and named styles have elements of the same names.
  let list = '';
  await walkXml(xml, {
    open(name, attribute) {
      if (['numFmts', 'cellStyleXfs', 'cellXfs', 'dxfs'].includes(name)) list = name;
      if (name === 'xf' && list === 'cellXfs') ids.push(Number(attribute('numFmtId')));
      if (name === 'numFmt' && list === 'numFmts') {
        custom.set(Number(attribute('numFmtId')), parseNumberFormat(attribute('formatCode') ?? ''));
      }
    },
  });
  return ids.map((id) => (custom.has(id) ? custom.get(id) : builtInFormat(id)));
}
