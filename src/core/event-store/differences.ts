import { isDeepStrictEqual } from 'node:util';
import { pick } from 'es-toolkit';

/** The most differing rows that are reported for one table. */
export const MAX_DIFFERENCES = 100;

export interface Difference {
  readonly table: string;
  /** The row's key, without the campaign. */
  readonly key: object;
  /** Null if the whole row is missing, or should not be there. */
  readonly column: string | null;
  readonly expected: unknown;
  readonly found: unknown;
}

/** A row as the log gives it and as it is stored. Null on the side that lacks the row. */
export type RowPair = Record<'expected' | 'found', Record<string, unknown> | null>;

export function toDifferences(table: string, keyColumns: string[], pair: RowPair): Difference[] {
  const { expected, found } = pair;
  const key = pick(expected ?? found ?? {}, keyColumns);
  if (!expected || !found) return [{ table, key, column: null, expected, found }];
  return Object.keys(expected)
    .filter((column) => !isDeepStrictEqual(expected[column], found[column]))
    .map((column) => ({ table, key, column, expected: expected[column], found: found[column] }));
}
