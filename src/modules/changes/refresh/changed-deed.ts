import type { DeedEvent } from '../../../core/timeline/events/deed.events.js';
import { charactersIn, spanOf } from '../../../domain/timeline/deed.js';
import { endOf, endOfTie } from '../../../domain/timeline/placing/position.js';

/** A changed deed's people and its range of positions, either now or before the change. */
export interface ChangedDeed {
  readonly id: string;
  readonly isBirth: boolean;
  readonly people: readonly string[];
  /** At or before the deed's position. */
  readonly from: string;
  /** After the last deed at the same point in time. */
  readonly to: string;
}

/** Where the deed was before the event, and the people whom the event removed from it. */
export function deedBefore(event: DeedEvent): ChangedDeed[] {
  if (event.type === 'deed.retracted') {
    const { deed } = event.data;
    // The event has no position. A deed delays others only while it is at the start of its date.
    const from = endOf(Math.min(spanOf(deed).earliest, deed.date.start) - 1);
    const isBirth = deed.facts.kind === 'birth';
    return [{ id: deed.id, isBirth, people: charactersIn(deed), from, to: endOf(deed.date.start) }];
  }
  const { id, placement, formerPosition } = event.data;
  const people = event.type === 'deed.amended' ? event.data.formerPeople : [];
  if (formerPosition === null && people.length === 0) return [];
  const from = formerPosition ?? placement.position;
  return [{ id, isBirth: false, people, from, to: endOfTie(from) }];
}
