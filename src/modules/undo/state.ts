import type { RecordName } from '../../core/records/record-tables.js';

/** What an undo can put back. A `revision` has a state for as long as it is taken back. */
export type Subject = RecordName | 'campaign' | 'revision';

export interface StateKey {
  readonly subject: Subject;
  /** Empty for the campaign, whose events have no id. */
  readonly id: string;
}

export const SETTINGS: StateKey = { subject: 'campaign', id: '' };

/** All that was entered of one subject, as its events hold it. It has nothing that rules derive. */
export type State = Readonly<Record<string, unknown>>;

/** One step of an undo. A state is null where the subject does not exist. */
export interface Change extends StateKey {
  readonly now: State | null;
  readonly target: State | null;
}

/** A character and their birth share an id, so a map of states needs the subject too. */
export function toMapKey({ subject, id }: StateKey): string {
  return `${subject} ${id}`;
}

export function changesTo(subject: Subject, changes: readonly Change[]): Change[] {
  return changes.filter((change) => change.subject === subject);
}
