import type { FieldValue } from '../../../domain/annotations.js';
import { CellTextCodec, escapeFormula, PLACEHOLDER, tidyProse } from './cell-text.js';

// Writing and reading a field are in one file, because each must exactly undo the other.

const HEADER = /^(secret )?field\.(.+)$/i;
/** Stands for a text of no characters, since a blank cell is no field at all. */
const EMPTY_TEXT = '(empty text)';
const FLAGS = new Map([
  ['yes', true],
  ['true', true],
  ['no', false],
  ['false', false],
]);

const TEXT = new CellTextCodec(
  (text) => (PLACEHOLDER.test(text.trim()) ? '' : tidyProse(text)),
  (text) => text === EMPTY_TEXT || readNumberOrFlag(text) !== undefined,
);

export interface FieldHeader {
  readonly name: string;
  readonly isSecret: boolean;
}

export function writeFieldHeader({ name, isSecret }: FieldHeader): string {
  return `${isSecret ? 'secret ' : ''}field.${name}`;
}

/** Gives undefined for a header that is not written as a field's. */
export function readFieldHeader(header: string): FieldHeader | undefined {
  const [, secret, name] = HEADER.exec(header.trim()) ?? [];
  return name === undefined ? undefined : { name: name.trim(), isSecret: secret !== undefined };
}

export function writeField(value: FieldValue): string {
  if (typeof value === 'number') return writeNumber(value);
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return value === '' ? EMPTY_TEXT : escapeFormula(TEXT.write(value));
}

/** Gives null for a blank. */
export function readField(cell: string): FieldValue | null {
  if (cell === EMPTY_TEXT) return '';
  return readNumberOrFlag(cell) ?? (TEXT.read(cell) || null);
}

/** A number counts only if it is written back the same, so `007` and `1.10` stay text. */
function readNumberOrFlag(cell: string): number | boolean | undefined {
  const text = cell.trim();
  const number = Number(text);
  if (Math.abs(number) <= Number.MAX_SAFE_INTEGER && writeNumber(number) === text) return number;
  return FLAGS.get(text.toLowerCase());
}

/** Sixteen digits in a row are read as an id, so a number of that size gets an exponent. */
function writeNumber(number: number): string {
  return Math.abs(number) < 1e15 ? String(number) : number.toExponential();
}
