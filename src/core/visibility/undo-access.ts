import type { RevisionCause } from '../event-store/revisions/revision-header.js';
import { PERMITTED, type Role } from './roles.js';

export interface UndoableRevision {
  readonly firstSequence: number;
  readonly cause: RevisionCause | null;
  readonly authorRole: Role | null;
  /** Whether `isFinal` holds for any of its events. */
  readonly hasFinalEvent: boolean;
}

export function madeCampaign({
  firstSequence,
  cause,
}: Pick<UndoableRevision, 'firstSequence' | 'cause'>): boolean {
  return firstSequence === 1 || cause?.type === 'fork';
}

/** Whether a key of this role may ask to undo a revision that it reads. A later one can still be in the way. */
export function mayUndo(role: Role | 'guest', revision: UndoableRevision): boolean {
  if (madeCampaign(revision)) return false;
  if (PERMITTED.undoAnything.includes(role)) return true;
  return revision.authorRole === role && !revision.hasFinalEvent;
}
