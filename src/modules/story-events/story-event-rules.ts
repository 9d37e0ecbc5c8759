import { patchAnnotations } from '../../core/annotations/patch-annotations.js';
import type { Scope } from '../../core/auth/scope.js';
import type { Violation } from '../../core/records/violation.js';
import { checkPeriod } from '../../core/records/period.js';
import { newAudiences, withEntryFor } from '../../core/slugs/reveal-entry.js';
import { resolveKnownTo } from '../../core/visibility/known-to.js';
import type { DateSpan } from '../../domain/dates/age.js';
import { UNKNOWN_DATE } from '../../domain/dates/story-date.js';
import { patched } from '../../domain/patch.js';
import { completeParticipants } from './participants.js';
import type { StoryEventPatch } from './story-event-input.dto.js';
import type { StoryEventRecord } from './story-event.record.js';
import type { StoryEventReferences } from './story-event.view.js';

type Dates = Pick<StoryEventRecord, 'date' | 'until'>;

/** Applies a request to a story event, or refuses a reference that names nothing. */
export function patchStoryEvent(
  scope: Scope,
  event: StoryEventRecord,
  { place, people, ...fields }: StoryEventPatch,
  { characters, places }: StoryEventReferences,
): StoryEventRecord {
  const stated = people?.map((person, index) => ({
    ...person,
    character: characters.required(person.character, `/people/${index}/character`).id,
    knownTo: resolveKnownTo(scope.viewer, person, characters, `/people/${index}`),
  }));
  return patched(event, {
    ...fields,
    ...patchAnnotations(scope, event, fields),
    placeId: place && places.idToStore(place, '/place', event.placeId),
    people: stated && completeParticipants(stated, event.people),
    knownTo: resolveKnownTo(scope.viewer, fields, characters),
  });
}

/** Notes `entry`, a write's sequence number, for each audience to which the write reveals the event. */
export function withReveal(
  event: StoryEventRecord,
  before: StoryEventRecord,
  entry: number,
): StoryEventRecord {
  return withEntryFor(event, newAudiences(before.visibility, event.visibility), entry);
}

/** The only rule about a story event's dates. Any other misfit is a continuity problem. */
export function checkUntil({ date, until }: Dates): Violation | undefined {
  return checkPeriod({ from: date, to: until });
}

/** The time that the event may cover. If one of its two dates is unknown, only the other counts. */
export function spanOfStoryEvent({ date, until }: Dates): DateSpan {
  if (!until || until.value === UNKNOWN_DATE.value) return date;
  if (date.value === UNKNOWN_DATE.value) return until;
  return { start: date.start, end: until.end };
}
