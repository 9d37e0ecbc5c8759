import type { RecordName } from './record-tables.js';

/** A column by which a record names another, so that its reply can change when the other's does. */
export interface RecordReference {
  readonly to: RecordName;
  readonly column: string;
  /** Whether `column` holds a list of ids. */
  readonly isList?: boolean;
  /** If `column` is not in the record's own table: its table, and the record's id in that table. */
  readonly via?: readonly [table: string, id: string];
  /** Whether any change to the named record matters, and not only one to its `copiedValues`. */
  readonly followsEveryChange?: boolean;
}
