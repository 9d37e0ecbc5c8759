import { maxLength } from 'class-validator';
import { slug } from '../../../core/api/fields/types.js';
import type { FieldValue } from '../../../domain/annotations.js';
import { DateError } from '../../../domain/dates/date-error.js';
import { parseDate } from '../../../domain/dates/parse-date.js';
import type { StoryDate } from '../../../domain/dates/story-date.js';
import { foldText } from '../../../domain/text/unicode.js';
import { LIMITS } from '../../../platform/limits.js';
import { quote } from '../../import-export/file-problems.js';
import type { ImportQuery } from '../../import-export/import-export.dto.js';
import type { CellKind, CellValues } from '../cell-kinds.js';
import {
  FORMULA_ERROR,
  LINE,
  parseFraction,
  PROSE,
  tidyLine,
  unescapeFormula,
  WORDS,
} from './cell-text.js';
import { isBetweenDittoMarks } from './ditto-marks.js';
import { readField } from './field-cells.js';
import { CellError } from './grid.js';
import { tooManyNames, type ListKind } from './names/comma-lists.js';
import type { IsKnown, NameKind } from './names/known-names.js';
import { splitNames } from './names/name-lists.js';
import { readNameCell } from './names/read-name.js';
import { parseCoordinate } from './parse-coordinate.js';
import { splitSources } from './source-cells.js';

export type CellOptions = Pick<ImportQuery, 'dateOrder'> & { readonly isKnown: IsKnown };
type CellParser<Value> = (cell: string, options: CellOptions) => Value | null;

const EITHER_ORDER = /(?<![\d/.-])(\d\d?) ?([-/.]) ?(\d\d?) ?\2 ?(\d{4})(?!\d)/g;
/** A year in a column formatted as numbers: 1542.0 or 1.542E+03. */
const AS_NUMBER = /^(?:\d+[.,]00?|\d(?:[.,]\d+)?e\+?\d+)$/i;
/** A date that has lost its cell format shows as a count of days since 1900. */
const DAY_COUNT = /^\d{5}(?:[.,]\d+)?$/;

const yesOrNo = oneOf({
  yes: ['y', 'true', 't', '1', '1.0', 'x', 'on', 'checked', '✓', '✔', '☑', '✅'],
  no: ['n', 'false', 'f', '0', '0.0', 'off', 'unchecked', '✗', '✘', '☐', '❌'],
});

const PARSERS: { [Kind in CellKind]: CellParser<CellValues[Kind]> } = {
  line: (cell) => checkLine(LINE.read(cell)) || null,
  reason: (cell) => checkLine(LINE.read(cell), LIMITS.reasonLength) || null,
  name: nameOf('character'),
  character: nameOf('character'),
  place: nameOf('place'),
  group: nameOf('group'),
  prose: (cell) => PROSE.read(cell) || null,
  slug: (cell) => parseSlug(LINE.read(cell)),
  characters: listOf('characters'),
  aliases: listOf('aliases'),
  groups: listOf('groups'),
  tags: listOf('tags'),
  sources: parseSources,
  field: parseField,
  ending: fromLine(oneOf({ death: [], beheading: [], 'first-death': [], action: [] })),
  date: fromLine(parseDateCell),
  flag: fromLine((text) => yesOrNo(text) === 'yes'),
  latitude: fromLine((text) => parseCoordinate(text, 'latitude')),
  longitude: fromLine((text) => parseCoordinate(text, 'longitude')),
  kind: fromLine(oneOf({ immortal: [], 'pre-immortal': [], mortal: ['human'] })),
  publicKind: fromLine(oneOf({ mortal: ['human'] })),
  visibility: fromLine(
    oneOf({
      public: ['everyone', 'all', 'players'],
      watchers: ['watcher', 'watchers only'],
      storyteller: ['storytellers', 'storyteller only', 'gm', 'dm', 'secret', 'private', 'hidden'],
    }),
  ),
  confidence: (cell) => parseFraction(tidyLine(cell)) ?? (checkLine(WORDS.read(cell)) || null),
};

/** Gives null for a blank cell. Throws InvalidValueError. */
export function parseCell(kind: CellKind, cell: string, options: CellOptions): unknown {
  if (cell === '') return null;
  // An export may have added an apostrophe at each end, and one more in front.
  if (cell.length > LIMITS.proseLength + 3) throw tooLong(LIMITS.proseLength);
  if (cell.includes('\0') || !cell.isWellFormed()) {
    throw new CellError('The cell holds a NUL or a broken character. Type it again.');
  }
  if (FORMULA_ERROR.test(cell.trim())) {
    throw new CellError(`The cell shows ${cell.trim()}: its formula failed. Mend or clear it.`);
  }
  if (kind !== 'prose' && kind !== 'field' && isBetweenDittoMarks(cell)) {
    throw new CellError(
      'The cell runs from one quotation mark to another in a later row. If they are ditto marks, write ditto instead.',
    );
  }
  const value = PARSERS[kind](unescapeFormula(cell), options);
  if (typeof value === 'string' && value.length > LIMITS.proseLength) {
    throw tooLong(LIMITS.proseLength);
  }
  return value;
}

function tooLong(limit: number): CellError {
  return new CellError(`The text may have at most ${limit} characters.`);
}

function checkLine(text: string, limit: number = LIMITS.nameLength): string {
  if (!maxLength(text, limit)) throw tooLong(limit);
  if (/[\p{Cc}\p{Cs}]/u.test(text))
    throw new CellError(`${quote(text)} holds a control character.`);
  return text;
}

function fromLine<Value>(read: (text: string, options: CellOptions) => Value): CellParser<Value> {
  return (cell, options) => {
    const text = checkLine(tidyLine(cell));
    return text ? read(text, options) : null;
  };
}

function nameOf(kind: NameKind): CellParser<string> {
  return (cell, { isKnown }) => checkLine(readNameCell(cell, kind, isKnown)) || null;
}

function listOf(kind: ListKind): CellParser<string[]> {
  return (cell, { isKnown }) => {
    const names = [...new Set(splitNames(cell, kind, isKnown).map((name) => checkLine(name)))];
    if (names.length > LIMITS.listLength) throw tooManyNames();
    return names.length > 0 ? names : null;
  };
}

function parseSources(cell: string): string[] | null {
  const sources = splitSources(cell).map((source) => checkLine(source, LIMITS.sourceLength));
  return sources.length > 0 ? sources : null;
}

function parseField(cell: string): FieldValue | null {
  const value = readField(cell);
  if (String(value).length > LIMITS.fieldValueLength) throw tooLong(LIMITS.fieldValueLength);
  return value;
}

function parseSlug(text: string): string | null {
  const limit = slug.openapi.maxLength ?? Infinity;
  if (!maxLength(text, limit)) throw tooLong(limit);
  return text ? (slug.read?.(text) as string) : null;
}

/** Makes a parser for a fixed set of words, each of which may have other spellings. */
function oneOf<Word extends string>(words: Record<Word, string[]>): (text: string) => Word {
  const keyOf = (text: string): string => foldText(text).replace(/[\s_\p{Pd}]|\ufe0f|\.$/gu, '');
  const names = Object.keys(words) as Word[];
  const known = new Map(
    names.flatMap((word) => [word, ...words[word]].map((one) => [keyOf(one), word] as const)),
  );
  return (text) => {
    const word = known.get(keyOf(text));
    if (word) return word;
    throw new CellError(`${quote(text)} is not understood here. Write ${names.join(' or ')}.`);
  };
}

function parseDateCell(cell: string, { dateOrder: order }: CellOptions): StoryDate {
  const text = AS_NUMBER.test(cell) ? String(Number(cell.replace(',', '.'))) : cell;
  if (DAY_COUNT.test(text)) {
    throw new CellError(
      `${text} could be a year or a spreadsheet's number for a day. Format the cell as a date, or write AD before a year.`,
    );
  }
  const iso = order === 'dmy' ? '$4-$3-$1' : '$4-$1-$3';
  try {
    return parseDate(order ? text.replace(EITHER_ORDER, iso) : text, { inCell: true });
  } catch (error) {
    if (!(error instanceof DateError)) throw error;
    if (!text.match(EITHER_ORDER)) throw new CellError(error.message);
    const hint = order
      ? `The cell has ${text}, and dateOrder is ${order}.`
      : 'For a whole file, dateOrder=dmy or dateOrder=mdy says which comes first.';
    throw new CellError(`${error.message} ${hint}`);
  }
}
