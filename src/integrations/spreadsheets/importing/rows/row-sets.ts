import { isDeepStrictEqual } from 'node:util';
import { pickBy } from 'es-toolkit';
import type { ItemChange } from '../../../import-export/batch/item-change.js';
import { toWords } from '../../../import-export/file-problems.js';
import type { Cells } from '../../columns.js';
import { strictest } from '../../secrecy.js';

type Row = Pick<Cells<'groups'>, 'visibility' | 'fields'>;

/** The rows that describe one record. */
export interface RowSet<Cells> {
  readonly rows: Cells[];
  /** The first row, with each blank cell about the record filled in from the first row that has it. */
  cells: Cells;
}

/** Gathers the rows of a record that has a row for each of its people. */
export class RowSets<Cells extends Row> {
  private readonly sets = new Map<string, RowSet<Cells>>();
  private readonly byRow = new Map<Cells, RowSet<Cells>>();
  /** What each set's valid rows say, before it is made as secret as any of its rows. */
  private readonly stated = new Map<RowSet<Cells>, Cells>();

  /** `shared` has the columns that are about the record, besides its visibility and fields. */
  constructor(
    rows: readonly Cells[],
    faulty: readonly Cells[],
    keyOf: (row: Cells) => string,
    private readonly shared: readonly (keyof Cells & string)[],
  ) {
    for (const row of rows) {
      const key = keyOf(row);
      const set = this.sets.get(key) ?? { rows: [], cells: row };
      if (set.rows.push(row) > 1) set.cells = this.fillBlanks(set.cells, row);
      this.sets.set(key, set);
      this.byRow.set(row, set);
      this.stated.set(set, set.cells);
    }
    // A row that is skipped still keeps its record secret.
    for (const row of [...rows, ...faulty]) {
      const set = this.byRow.get(row) ?? this.sets.get(keyOf(row));
      if (!set || !row.visibility || row.visibility === set.cells.visibility) continue;
      set.cells = { ...set.cells, visibility: strictest(set.cells.visibility, row.visibility) };
    }
  }

  get all(): RowSet<Cells>[] {
    return [...this.sets.values()];
  }

  /** Gives a valid row's set. Fails the row if it disagrees with an earlier row about the record. */
  find(change: ItemChange, row: Cells, what: string): RowSet<Cells> | undefined {
    const set = this.byRow.get(row);
    const stated = set && this.stated.get(set);
    if (!stated) return undefined;
    const check = (field: string, label: string, given: unknown, first: unknown): void => {
      if (given === null || given === undefined || isDeepStrictEqual(given, first)) return;
      const advice =
        field === 'visibility' ? " One person's visibility has a column of its own." : '';
      const detail = `An earlier row gives ${what} another value for ${label}.${advice}`;
      change.fail(field, 'duplicate-row', detail);
    };
    for (const name of this.shared) check(name, toWords(name), row[name], stated[name]);
    if (row.visibility !== 'unticked' && stated.visibility !== 'unticked') {
      check('visibility', 'visibility', row.visibility, stated.visibility);
    }
    for (const [name, value] of Object.entries(row.fields ?? {})) {
      check('fields', name, value, stated.fields?.[name]);
    }
    return set;
  }

  private fillBlanks(cells: Cells, row: Cells): Cells {
    const filled = [...this.shared, 'visibility' as const].map((name): [string, unknown] => [
      name,
      cells[name] ?? row[name],
    ]);
    const fields = cells.fields && {
      ...row.fields,
      ...pickBy(cells.fields, (value) => value !== null),
    };
    return { ...cells, ...Object.fromEntries(filled), fields };
  }
}
