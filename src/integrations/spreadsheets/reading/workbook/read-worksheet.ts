import { LIMITS } from '../../../../platform/limits.js';
import { CellError, columnIndex, isFilled, MAX_LINES, tooMany, type Line } from '../grid.js';
import { formatNumber } from './number-formats.js';
import { damagedWorkbook, isTrue, walkXml, type Attribute } from './walk-xml.js';
import { RichText, unescapeText, type Workbook } from './workbook-parts.js';

const ADDRESS = /^([A-Z]{1,3})\d+$/;
const RANGE = /^([A-Z]{1,3})(\d+):([A-Z]{1,3})(\d+)$/;
/** Stands in a line's `cells` for a cell that has a fault in place of its text. */
const FAULTY = '#VALUE!';
const NO_RESULT = new CellError(
  'The cell has a formula, but the file does not hold its result. Open the workbook in a spreadsheet program and save it, or type the value.',
);

interface OpenLine extends Line {
  cells: string[];
  faults?: Map<number, CellError>;
  mergedUntil?: number;
}

interface OpenCell {
  readonly type: string;
  readonly style: number;
  hasFormula?: boolean;
  value?: string;
}

export interface Worksheet {
  readonly lines: Line[];
  readonly hiddenColumns: ReadonlySet<number>;
  /** The number of cells from A1 to the farthest that holds something. */
  readonly size: number;
}

/** Reads a worksheet's XML into rows of text, and refuses one of more than `maxSize` cells. */
export async function readWorksheet(
  xml: Buffer | undefined,
  workbook: Workbook,
  maxSize: number,
): Promise<Worksheet> {
  const reader = new WorksheetReader(workbook, maxSize);
  await walkXml(xml, reader);
  return reader.finish();
}

class WorksheetReader {
  /** The rows that hold something, by their number. */
  private readonly lines: (OpenLine | undefined)[] = [];
  private readonly hiddenColumns = new Set<number>();
  private readonly rich = new RichText();
  private row = { number: 0, isHidden: false };
  private column = -1;
  private cell: OpenCell = { type: 'n', style: 0 };
  private width = 0;
  private mergedCells = 0;
  /** A filter that was left on hides rows too, and those are neither secrets nor drafts. */
  private isFiltered = false;

  constructor(
    private readonly workbook: Workbook,
    private readonly maxSize: number,
  ) {}

  open(name: string, attribute: Attribute): void {
    if (name === 'c') this.openCell(attribute);
    else if (name === 'f') this.cell.hasFormula = true;
    else if (name === 'row') this.openRow(attribute);
    else if (name === 'col') this.noteHiddenColumns(attribute);
    else if (name === 'filterColumn') this.isFiltered = true;
    else if (name === 'mergeCell') this.merge(attribute('ref') ?? '');
    else this.rich.open(name);
  }

  close(name: string, text: string): void {
    if (name === 'v') this.cell.value = text;
    else if (name === 'is') this.cell.value = this.rich.take();
    else if (name === 'c') this.put(this.row.number, this.column, this.cellText());
    else this.rich.close(name, text);
  }

  finish(): Worksheet {
    const { width, hiddenColumns } = this;
    const lines = this.lines
      .flatMap((line) => line ?? [])
      .map((line) => ({
        ...line,
        isHidden: line.isHidden && !this.isFiltered,
        cells: Array.from({ length: width }, (_, at) => line.cells[at] ?? ''),
      }));
    return { lines, hiddenColumns, size: (lines.at(-1)?.number ?? 0) * width };
  }

  /** A row or a cell without an address follows the one before it. */
  private openRow(attribute: Attribute): void {
    const number = Number(attribute('r') ?? this.row.number + 1);
    if (!Number.isInteger(number) || number < 1) throw damagedWorkbook();
    this.row = { number, isHidden: isTrue(attribute('hidden')) };
    this.column = -1;
  }

  private openCell(attribute: Attribute): void {
    const address = attribute('r');
    const letters = address && ADDRESS.exec(address)?.[1];
    if (this.row.number === 0 || (address && !letters)) throw damagedWorkbook();
    this.column = letters ? columnIndex(letters) : this.column + 1;
    this.cell = { type: attribute('t') ?? 'n', style: Number(attribute('s') ?? 0) };
  }

  private noteHiddenColumns(attribute: Attribute): void {
    if (!isTrue(attribute('hidden'))) return;
    const last = Math.min(Number(attribute('max')), LIMITS.importColumns);
    for (let at = Math.max(Number(attribute('min')), 1); at <= last; at++) {
      this.hiddenColumns.add(at - 1);
    }
  }

  private cellText(): string | CellError {
    const { type, style, hasFormula, value } = this.cell;
    const { sharedStrings, formats, countsFrom1904, isUncalculated } = this.workbook;
    // A program that does not calculate writes no result, or a 0. Only a text result can be empty.
    const isEmpty = value === undefined || (value === '' && type !== 'str');
    if (hasFormula && (isEmpty || (isUncalculated && value === '0'))) return NO_RESULT;
    if (!value) return '';
    if (type === 'b') return isTrue(value) ? 'TRUE' : 'FALSE';
    if (type === 'str') return unescapeText(value);
    if (type !== 'n' && type !== 's') return value;
    const number = Number(value);
    if (type === 'n' && Number.isFinite(number)) {
      return formatNumber(number, formats[style], countsFrom1904);
    }
    const text = type === 's' ? sharedStrings[number] : undefined;
    if (text === undefined) throw damagedWorkbook();
    return text;
  }

  private put(number: number, column: number, text: string | CellError): void {
    if (typeof text === 'string' && !isFilled(text)) return;
    if (number > MAX_LINES) throw tooMany('rows');
    if (column >= LIMITS.importColumns) throw tooMany('columns');
    const line = (this.lines[number] ??= { number, cells: [], isHidden: this.row.isHidden });
    this.width = Math.max(this.width, column + 1);
    if ((this.lines.length - 1) * this.width > this.maxSize) throw tooMany('cells');
    line.cells[column] = typeof text === 'string' ? text : FAULTY;
    if (typeof text !== 'string') (line.faults ??= new Map()).set(column, text);
  }

  /** Copies a merged cell to each row that it covers and that holds something. */
  private merge(range: string): void {
    const [, left = '', top, right = '', bottom] = RANGE.exec(range) ?? [];
    const [line, column] = [this.lines[Number(top)], columnIndex(left)];
    const text = line?.faults?.get(column) ?? line?.cells[column];
    if (!line || !text) return;
    if (right !== left) line.mergedUntil = columnIndex(right);
    const below = this.lines.slice(line.number + 1, Number(bottom) + 1);
    this.mergedCells += below.length;
    if (this.mergedCells > LIMITS.importCells) throw tooMany('cells');
    for (const other of below) if (other) this.put(other.number, column, text);
  }
}
