import type { Type } from '@nestjs/common';
import type { Sql } from 'sql-template-tag';

/**
 * Who sees something, with all that it is hidden along with, as a formula of names: `public`,
 * `watchers`, `storyteller` or a character's id. `(watchers | A) & (storyteller | B)` is for a key
 * that plays both A and B. It is stored as a `tsquery`, which PostgreSQL tests against a set of names.
 */
export type StoredAudience = string & { readonly isStoredAudience: true };

/** The properties of an entity that are `AudienceColumn`s. */
export type AudienceKeys<Row> = {
  [Key in keyof Row]-?: [Row[Key]] extends [StoredAudience] ? Key : never;
}[keyof Row];

/** Declares how a table's `AudienceColumn`s are computed. List it in a projection's `audiences`. */
export interface AudienceRule {
  readonly entity: Type<object>;
  /** The value of each column, by its name in the database, for the row `t`. */
  readonly columns: Readonly<Record<string, Sql>>;
  /** What the values read besides `t`. It must give exactly one row. */
  readonly from?: Sql;
  /** The rows whose audiences the values read. When one of those changes, they are computed again. */
  readonly sources: readonly AudienceSource[];
}

export interface AudienceSource {
  /** A table that has a rule of its own, and one row for each id. */
  readonly table: string;
  /** The column that holds the source's id. It needs an index, unless it is the row's own id. */
  readonly column: string;
  /** Whether `column` holds a list of ids. */
  readonly isList?: boolean;
  /** If `column` is not in the rule's table: its table, and what selects the row's id there. */
  readonly via?: readonly [table: string, id: string];
}
