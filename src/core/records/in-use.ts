import { UNKNOWN_DATE, type StoryDate } from '../../domain/dates/story-date.js';
import { LIMITS } from '../../platform/limits.js';
import { toDateView } from '../api/fields/date.js';
import { Problem } from '../api/problems/problem.js';
import type { RecordName } from './record-tables.js';

interface TitledRecord {
  readonly id: string;
  readonly title: string;
  readonly date: StoryDate | null;
}

/** Refuses to delete the record called `name` while these records of one kind name it. */
export function assertUnused(name: string, kind: RecordName, users: readonly TitledRecord[]): void {
  if (users.length === 0) return;
  const noun = kind.replace('-', ' ');
  const conflicts = users.slice(0, LIMITS.listLength).map(({ id, title, date }) => ({
    id,
    kind,
    date: toDateView(date ?? UNKNOWN_DATE),
    summary: `the ${noun} "${title}"`,
  }));
  const count = users.length === 1 ? 'A record names' : `${users.length} records name`;
  const detail = `${count} ${name}. Change or delete what is listed first.`;
  throw new Problem('in-use', detail, { conflicts });
}
