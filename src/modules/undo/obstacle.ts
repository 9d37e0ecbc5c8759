import type { Problem } from '../../core/api/problems/problem.js';
import type { WriteScope } from '../../core/auth/scope.js';
import type { LaterLog } from './later-revisions.repository.js';
import type { Change, State, StateKey, Subject } from './state.js';

interface Clues {
  /** What the later revision wrote one of, as far as is known. */
  readonly subject: Subject;
  readonly ids: readonly string[];
  /** Tells that revision's edit from other edits of the same things. */
  readonly isCause?: (before: State | null, after: State | null) => boolean;
  /** The refusal that the undo met on the timeline. */
  readonly refusal?: Problem;
}

/** The parts of a phrase that says what a later revision did. A key stands for its subject's name. */
export type Wording = readonly (string | StateKey)[];

/** Thrown when a later revision keeps one from being undone. */
export class Obstacle extends Error {
  constructor(
    readonly wording: Wording,
    readonly clues: Clues,
  ) {
    super('A later revision is in the way of an undo.');
  }

  static at(key: StateKey, wording: Wording, isCause?: Clues['isCause']): Obstacle {
    return new Obstacle(wording, { subject: key.subject, ids: [key.id], isCause });
  }
}

/** An undo in progress. */
export interface Undo {
  readonly tx: WriteScope;
  readonly later: LaterLog;
  readonly changes: readonly Change[];
}

/** Throws an `Obstacle` if an undo would break what holds between records. */
export interface UndoCheck {
  /** Called before the undo writes anything. */
  before?(undo: Undo): Promise<void>;
  /** Called once the undo has written everything. A refusal rolls that back. */
  after?(undo: Undo): Promise<void>;
}
