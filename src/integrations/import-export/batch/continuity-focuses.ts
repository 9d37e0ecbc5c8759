import type { NewEvent } from '../../../core/event-store/event.js';
import type { RecordName } from '../../../core/records/record-tables.js';
import { getOrAdd } from '../../../domain/objects.js';
import type { TimelineEdit } from '../../../domain/timeline/timeline-edit.js';
import type { Focus } from '../../../modules/continuity/finding.js';

/** What an import writes, and the part of it that was stored before. A birth is checked as its character. */
export function toFocuses(
  recordEvents: readonly NewEvent[],
  { written }: TimelineEdit,
): Record<'written' | 'amended', Focus[]> {
  const all = new Map<RecordName, string[]>();
  const amended = new Map<RecordName, string[]>();
  const add = (type: RecordName, id: string, isNew: boolean): void => {
    getOrAdd(all, type, []).push(id);
    if (!isNew) getOrAdd(amended, type, []).push(id);
  };
  for (const { type, data } of recordEvents) {
    const [kind, action] = type.split('.') as [RecordName, string];
    add(kind, (data as { id: string }).id, action === 'created');
  }
  for (const { deed, original } of written) {
    if (deed.facts.kind !== 'birth') add('deed', deed.id, !original);
  }
  const toList = (byType: typeof all): Focus[] =>
    Array.from(byType, ([type, ids]) => ({ type, ids }));
  return { written: toList(all), amended: toList(amended) };
}
