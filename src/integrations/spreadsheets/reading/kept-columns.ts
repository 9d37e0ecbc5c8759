import { findFlawInFields } from '../../../core/annotations/field-types.js';
import { Problem } from '../../../core/api/problems/problem.js';
import { toMatchKey } from '../../../domain/annotations.js';
import { fileProblem, quote } from '../../import-export/file-problems.js';
import { hasColumn } from '../columns.js';
import { tidySpaces } from './cell-text.js';
import { readFieldHeader } from './field-cells.js';
import { isFilled, type Line } from './grid.js';
import { headerKey, shownHeader } from './header-key.js';
import type { HeaderMatcher, PlacedColumn } from './header-matcher.js';
import { mentionsSecrecy } from './secrecy-headers.js';

const ALL = 'all';

/** A column whose cells are stored as one of the records' `fields`. */
export interface KeptColumn {
  readonly index: number;
  readonly header: string;
  readonly name: string;
  /** Whether only a Storyteller reads the field. */
  readonly isSecret: boolean;
  /** True if the header or the campaign says who reads the field, so that no cell casts doubt on it. */
  readonly isDeclared: boolean;
}

export interface KeepOptions {
  readonly keep?: string;
  /** The campaign's setting. */
  readonly secretFields?: readonly string[];
}

/** Finds the columns that are headed as fields, and those that `keep` asks for. */
export function locateKeptColumns(
  headers: HeaderMatcher,
  columns: readonly PlacedColumn[],
  head: Line,
  { keep, secretFields = [] }: KeepOptions,
): KeptColumn[] {
  if (!hasColumn(headers.type, 'tags')) return keep === undefined ? [] : refuseKeep(headers);
  const { named, keepsAll } = parseKeep(keep ?? '', head);
  const secretKeys = new Set(secretFields.map(toMatchKey));
  const kept = head.cells.flatMap((cell, index): KeptColumn | [] => {
    const read = columns.find((column) => column.index === index);
    const isUnread = !read && !headers.isIgnored(cell);
    const declared = readFieldHeader(cell);
    const name = declared?.name ?? tidySpaces(cell);
    const isSecret = declared?.isSecret === true || secretKeys.has(toMatchKey(name));
    const isDeclared = declared !== undefined || isSecret;
    const column = { index, header: shownHeader(cell), name, isSecret, isDeclared };
    const isAboutSecrecy = read?.holds === 'visibility' || mentionsSecrecy(cell);
    const mayLeak = isAboutSecrecy && !isDeclared;
    if (named.has(index)) return mayLeak ? refuseSecret(column, head) : column;
    if (declared) return isUnread ? column : [];
    return keepsAll && isUnread && !mayLeak && !findFlawInFields([[name, null]]) ? column : [];
  });
  assertValidNames(kept, head);
  return kept;
}

/** A header may contain commas, so the longest run of parts that is a header counts as one name. */
function parseKeep(keep: string, head: Line): { named: Set<number>; keepsAll: boolean } {
  const parts = keep.split(',');
  const keyOf = (text: string): string => tidySpaces(text).toLowerCase().replace(/ ?, ?/g, ',');
  const [keys, looseKeys] = [head.cells.map(keyOf), head.cells.map(headerKey)];
  const named = new Set<number>();
  let keepsAll = false;
  while (parts.length > 0) {
    const rest = `${keyOf(parts.join(','))},`;
    const [key] = keys
      .filter((one) => one && rest.startsWith(`${one},`))
      .sort()
      .reverse();
    const name = parts
      .splice(0, key?.split(',').length ?? 1)
      .join(',')
      .trim();
    if (name.toLowerCase() === ALL) keepsAll = true;
    else if (name) {
      const index = key ? keys.indexOf(key) : looseKeys.indexOf(headerKey(name));
      named.add(index < 0 ? refuseAbsent(name, head) : index);
    }
  }
  return { named, keepsAll };
}

function assertValidNames(kept: readonly KeptColumn[], { number }: Line): void {
  const headers = new Map<string, string>();
  for (const { name, header } of kept) {
    const flaw = findFlawInFields([[name, null]]);
    if (flaw)
      throw fileProblem(
        'invalid-value',
        `${quote(header)} cannot be kept. ${flaw}`,
        number,
        header,
      );
    const other = headers.get(toMatchKey(name));
    if (other !== undefined) {
      const detail = `The columns ${quote(other)} and ${quote(header)} would be one field. Rename or remove one.`;
      throw fileProblem('duplicate-column', detail, number, header);
    }
    headers.set(toMatchKey(name), header);
  }
}

function refuseAbsent(name: string, { number, cells }: Line): never {
  const found = cells.filter(isFilled).slice(0, 30).map(quote).join(', ');
  const detail = `No column is headed ${quote(name)}, so it cannot be kept. The headers are ${found}.`;
  throw fileProblem('missing-column', detail, number, name);
}

function refuseSecret({ header }: KeptColumn, { number }: Line): never {
  const detail = `The column ${quote(header)} may be about secrecy, and whoever sees a row reads its fields. Head it ${quote(`secret field.${header}`)} for the Storyteller alone, or ${quote(`field.${header}`)} for everyone.`;
  throw fileProblem('unclear-secrecy', detail, number, header);
}

function refuseKeep({ type }: HeaderMatcher): never {
  const detail =
    type === 'teachers'
      ? 'A link to a teacher has no fields. To keep columns, import the file as relationships too.'
      : 'An alias has no fields.';
  throw Problem.ofField('invalid-request', '/keep', detail);
}
