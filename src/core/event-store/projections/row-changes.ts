import type { Type } from '@nestjs/common';
import type { Sql } from 'sql-template-tag';

export type Table<Row extends object = object> = Type<Row>;

/** A row as a projection gives it: the rest is filled in for it. */
export type RowValues<Row> = Omit<Row, 'campaignId' | 'tally'>;

/** A statement that works out these ids' rows from other rows, once those are written. */
export type Derivation = (campaignId: string, ids: readonly string[]) => Sql;

/** The net change to the rows of one owner. */
export interface Change {
  /** Whether stored rows must go first. */
  clear: boolean;
  /** New rows, or null if stored rows are only patched. */
  rows: object[] | null;
  patch: object;
}

/**
 * Folds what many events do into one change for each owner, so that a whole batch is written in
 * a few statements. A row's owner is the first column of its key after the campaign.
 */
export class RowChanges {
  readonly tables = new Map<Table, Map<string | number, Change>>();
  readonly derivations = new Map<Derivation, Set<string>>();

  /** For an owner that has no rows yet. */
  insert<Row extends object>(
    table: Table<Row>,
    owner: string | number,
    ...rows: RowValues<Row>[]
  ): void {
    Object.assign(this.of(table, owner), { rows, patch: {} });
  }

  /** One more row, beside those that the owner has. */
  add<Row extends object>(table: Table<Row>, owner: string, row: RowValues<Row>): void {
    (this.of(table, owner).rows ??= []).push(row);
  }

  replace<Row extends object>(table: Table<Row>, owner: string, ...rows: RowValues<Row>[]): void {
    Object.assign(this.of(table, owner), { clear: true, rows, patch: {} });
  }

  remove(table: Table, owner: string): void {
    this.replace(table, owner);
  }

  patch<Row extends object>(
    table: Table<Row>,
    owner: string,
    fields: Partial<RowValues<Row>>,
  ): void {
    Object.assign(this.of(table, owner).patch, fields);
  }

  derive(derivation: Derivation, ids: readonly string[]): void {
    for (const id of ids) {
      this.derivations.set(
        derivation,
        (this.derivations.get(derivation) ?? new Set<string>()).add(id),
      );
    }
  }

  private of(table: Table, owner: string | number): Change {
    const changes = this.tables.get(table) ?? new Map<string | number, Change>();
    const change = changes.get(owner) ?? { clear: false, rows: null, patch: {} };
    this.tables.set(table, changes.set(owner, change));
    return change;
  }
}
