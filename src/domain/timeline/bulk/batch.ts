import type { BirthFacts } from '../../rules/facts.js';
import type { Refusal } from '../../rules/refusal.js';
import type { Deed } from '../deed.js';
import type { TimelineConflict } from '../timeline-conflict.js';
import type { EditResult, TimelineEdit } from '../timeline-edit.js';

/**
 * The rows of an import. A new deed's `entry` is ignored: sifting numbers those that stand in the
 * order given, each birth just ahead of the first candidate that needs it.
 */
export interface TimelineBatch {
  /**
   * What each row writes and retracts, which stands or falls whole: births, First Deaths and
   * beheadings. No deed is in two candidates, and each has a date, if only `unknown`. Whoever a
   * deed names is stored, or born in the same candidate or in `births`.
   */
  readonly candidates: readonly TimelineEdit[];
  /** Of the new characters whom rows merely name. Each is kept only if a row that stands needs it. */
  readonly births: readonly Deed<BirthFacts>[];
  /** By candidate: whom in `births` it needs though its deeds do not name them, such as a teacher. */
  readonly needs?: ReadonlyMap<number, readonly string[]>;
}

/** Its message may hold mentions, also of characters who end up unborn. */
export type Rejection = TimelineConflict | Refusal;

export interface BatchResult {
  /** By the candidate's index, in rising order. */
  readonly refused: ReadonlyMap<number, Rejection>;
  /** The ids of those in `births` who are kept. */
  readonly born: ReadonlySet<string>;
  /** All that stands, numbered. */
  readonly edit: TimelineEdit;
  readonly result: EditResult;
}
