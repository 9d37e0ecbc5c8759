import { toAnnotationsView } from '../../core/annotations/annotations.view.js';
import { toDateView } from '../../core/api/fields/date.js';
import type { Scope } from '../../core/auth/scope.js';
import type { Unpresented } from '../../core/prose/prose-link.dto.js';
import { toTiming } from '../../core/records/timing.dto.js';
import type { ReferenceMap } from '../../core/references/reference-map.js';
import { toSecrecyView } from '../../core/visibility/known-to.js';
import { ageOn } from '../../domain/dates/age.js';
import type { StoryEvent, StoryEventPerson } from './story-event.dto.js';
import type { StoryEventRow } from './story-events.repository.js';

/** The characters and places that some story events name, as far as the viewer sees them. */
export interface StoryEventReferences {
  readonly characters: ReferenceMap;
  readonly places: ReferenceMap;
}

/** A person or a place that is hidden from the viewer is left out. */
export function toStoryEventView(
  scope: Scope,
  row: StoryEventRow,
  { characters, places }: StoryEventReferences,
): Unpresented<StoryEvent> {
  const { id, title, type, body } = row;
  return {
    id,
    title,
    type,
    date: toDateView(row.date),
    until: toDateView(row.until),
    ...toTiming(scope, { from: row.date, to: row.until ?? row.date }),
    place: places.get(row.placeId),
    people: toPeople(scope, row, characters),
    body,
    ...toAnnotationsView(scope, row),
    ...toSecrecyView(scope.viewer, row, characters),
    storytellerNotes: scope.viewer.reads('storytellerNotes') ? row.storytellerNotes : null,
  };
}

function toPeople(
  { viewer }: Scope,
  { people, births, date }: StoryEventRow,
  characters: ReferenceMap,
): StoryEventPerson[] {
  return people.flatMap((person) => {
    const character = characters.get(person.character);
    if (!character || !viewer.sees(person)) return [];
    const age = ageOn(births?.[character.id] ?? null, date);
    return { character, role: person.role, ...toSecrecyView(viewer, person, characters), age };
  });
}
