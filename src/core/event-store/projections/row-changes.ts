import type { Type } from '@nestjs/common';
import type { Sql } from 'sql-template-tag';
import type { AudienceKeys } from './stored-audience.js';

export type Table<Row extends object = object> = Type<Row>;

/** A row as a projection supplies it, without the columns that are filled in automatically. */
export type RowValues<Row> = Omit<Row, 'campaignId' | 'tally' | AudienceKeys<Row>>;

/** Builds a statement that computes rows for these ids from other rows, after those are written. */
export type Derivation = (campaignId: string, ids: readonly string[]) => Sql;

/** The net change to the rows of one owner. */
export interface OwnerChange {
  /** Whether the owner's stored rows must be deleted first. */
  clear: boolean;
  /** New rows, or null if stored rows are only patched. */
  rows: object[] | null;
  patch: object;
}

/**
 * Merges the effects of many events into one change for each owner, so that a whole batch is
 * written in a few statements. A row's owner is the first column of its key after the campaign's
 * id.
 */
export class RowChanges {
  readonly tables = new Map<Table, Map<string | number, OwnerChange>>();
  readonly derivations = new Map<Derivation, Set<string>>();
  readonly staleAudiences = new Map<Table, string[]>();

  /** Inserts the rows of an owner that has none yet. */
  insert<Row extends object>(
    table: Table<Row>,
    owner: string | number,
    ...rows: RowValues<Row>[]
  ): void {
    Object.assign(this.changeFor(table, owner), { rows, patch: {} });
  }

  /** Adds a row to those that the owner already has. */
  add<Row extends object>(table: Table<Row>, owner: string, row: RowValues<Row>): void {
    (this.changeFor(table, owner).rows ??= []).push(row);
  }

  replace<Row extends object>(table: Table<Row>, owner: string, ...rows: RowValues<Row>[]): void {
    Object.assign(this.changeFor(table, owner), { clear: true, rows, patch: {} });
  }

  remove(table: Table, owner: string): void {
    this.replace(table, owner);
  }

  patch<Row extends object>(
    table: Table<Row>,
    owner: string,
    fields: Partial<RowValues<Row>>,
  ): void {
    Object.assign(this.changeFor(table, owner).patch, fields);
  }

  derive(derivation: Derivation, ids: readonly string[]): void {
    if (ids.length === 0) return;
    const pending = this.derivations.get(derivation) ?? new Set<string>();
    for (const id of ids) pending.add(id);
    this.derivations.set(derivation, pending);
  }

  /** Has the audiences of these owners' rows computed again, although the batch may not write them. */
  updateAudiences(table: Table, owners: readonly string[]): void {
    const stale = this.staleAudiences.get(table) ?? [];
    for (const owner of owners) stale.push(owner);
    this.staleAudiences.set(table, stale);
  }

  private changeFor(table: Table, owner: string | number): OwnerChange {
    const changes = this.tables.get(table) ?? new Map<string | number, OwnerChange>();
    const change = changes.get(owner) ?? { clear: false, rows: null, patch: {} };
    this.tables.set(table, changes.set(owner, change));
    return change;
  }
}
