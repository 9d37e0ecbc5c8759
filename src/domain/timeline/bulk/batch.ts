import type { BirthFacts } from '../../rules/facts.js';
import type { Refusal } from '../../rules/refusal.js';
import type { Deed } from '../deed.js';
import type { TimelineConflict } from '../timeline-conflict.js';
import type { EditResult, TimelineEdit } from '../timeline-edit.js';

/**
 * The rows of an import. A new deed's `entry` is ignored: accepted deeds are numbered in the order
 * given, with each birth just ahead of the first candidate that needs it.
 */
export interface TimelineBatch {
  /**
   * Each row's births, First Deaths and beheadings, which are accepted or refused together. No deed
   * is in two candidates, and each has a date, if only `unknown`. Everyone whom a deed names is
   * stored, born in the same candidate, or in `births`.
   */
  readonly candidates: readonly TimelineEdit[];
  /** The births of new characters whom rows only name. Each is kept if an accepted row needs it. */
  readonly births: readonly Deed<BirthFacts>[];
  /**
   * By candidate: the `births` that it needs although its deeds do not name them, such as a
   * teacher's.
   */
  readonly needs?: ReadonlyMap<number, readonly string[]>;
}

/** Why a row was refused. The message may mention characters who end up not being created. */
export type Rejection = TimelineConflict | Refusal;

export interface BatchResult {
  /** By the candidate's index, in rising order. */
  readonly refused: ReadonlyMap<number, Rejection>;
  /** The ids of the `births` that are kept. */
  readonly born: ReadonlySet<string>;
  /** All accepted deeds, numbered. */
  readonly edit: TimelineEdit;
  readonly result: EditResult;
}
