import sql from 'sql-template-tag';
import type { Scope } from '../../../core/auth/scope.js';
import { readEventBatches } from '../../../core/event-store/event.repository.js';
import { charactersIn, type Deed, spanOf } from '../../../domain/timeline/deed.js';
import type { DeedEvent } from '../../../core/timeline/events/deed.events.js';
import { endOf, endOfTie } from '../../../domain/timeline/placing/position.js';
import { type Trace, tracesOf } from './change-candidates.repository.js';
import { SUBJECT_NAMES } from '../feed-subjects.sql.js';
import type { Suspects } from './change-candidates.js';

/** Adds the records that the events after `sequence` name, and gives the traces of their deeds. */
export async function namedInLog(
  scope: Scope,
  sequence: number,
  suspects: Suspects,
): Promise<Trace[]> {
  const { db, campaign } = scope;
  const deeds = new Set<string>();
  const former: Trace[] = [];
  for await (const events of readEventBatches(db, campaign.id, sequence)) {
    for (const event of events) {
      const subject = SUBJECT_NAMES.find((name) => event.type.startsWith(`${name}.`));
      const { id = campaign.id } = event.data as { id?: string };
      if (subject === 'deed') {
        deeds.add(id);
        former.push(...leftBehind(event as DeedEvent));
      } else if (subject) suspects.add(subject, id);
    }
  }
  if (deeds.size === 0) return [];

  const standing = await tracesOf(scope, sql`SELECT unnest(${[...deeds]}::uuid[])`);
  const people = new Map(standing.map((trace) => [trace.id, trace.people]));
  return [
    ...standing,
    ...former.map((trace) => ({
      ...trace,
      people: [...trace.people, ...(people.get(trace.id) ?? [])],
    })),
  ];
}

/** Where the deed was before this event, with those who are no longer in it. */
function leftBehind(event: DeedEvent): Trace[] {
  if (event.type === 'deed.retracted') return [somewhereInSpan(event.data.deed)];
  const { id, placement, formerPosition } = event.data;
  const people = event.type === 'deed.amended' ? event.data.formerPeople : [];
  if (formerPosition === null && people.length === 0) return [];
  const from = formerPosition ?? placement.position;
  return [{ id, isBirth: false, people, from, to: endOfTie(from) }];
}

// A deed accounts for the points of others only while it sits at the start of its own date.
function somewhereInSpan(deed: Deed): Trace {
  return {
    id: deed.id,
    isBirth: deed.facts.kind === 'birth',
    people: charactersIn(deed),
    from: endOf(Math.min(spanOf(deed).earliest, deed.date.start) - 1),
    to: endOf(deed.date.start),
  };
}
