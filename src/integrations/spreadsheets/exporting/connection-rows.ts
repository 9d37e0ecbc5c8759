import { NO_ANNOTATIONS } from '../../../domain/annotations.js';
import { inverseOf } from '../../../domain/relationships/relationship-types.js';
import type { Group } from '../../../modules/groups/group.dto.js';
import type { Relationship } from '../../../modules/relationships/relationship.dto.js';
import type { StoryEvent } from '../../../modules/story-events/story-event.dto.js';
import type { ExportNames } from './export-names.js';
import { isPublic } from './record-rows.js';
import type { ExportRow } from './write-csv.js';

/** What only the first of a record's rows has. */
const NO_DETAILS = {
  ...NO_ANNOTATIONS,
  knownTo: [],
  description: null,
  body: null,
  storytellerNotes: null,
};

export function toRelationshipRow(
  relationship: Relationship,
  names: ExportNames,
): ExportRow<'relationships'> {
  const { character, other, type, inverseType } = relationship;
  return {
    ...relationship,
    character: names.person(character),
    other: names.person(other),
    inverseType: inverseType === inverseOf({ type, inverseType: null }) ? null : inverseType,
    knownTo: names.knownTo(relationship),
    hiddenNames: names.hiddenAmong([character, other]),
  };
}

/** An event has a row for each person if any of them has a role or a secret. */
export function toStoryEventRows(
  event: StoryEvent,
  names: ExportNames,
  key: number,
): ExportRow<'story-events'>[] {
  const { people } = event;
  const place = names.openPlace(event.id, event.place);
  const isPlain = people.every(
    (one) => isPublic(one) && !one.role && names.knownTo(one).length === 0,
  );
  return (isPlain ? [people] : people.map((person) => [person])).map((listed, index) => {
    const [first] = listed;
    const characters = listed.map(({ character }) => character);
    return {
      ...event,
      knownTo: names.knownTo(event),
      ...(index > 0 && NO_DETAILS),
      place: place && names.place(place),
      people: characters.map(names.person),
      role: first?.role ?? null,
      personVisibility: first?.visibility ?? null,
      personKnownTo: first ? names.knownTo(first) : [],
      eventKey: String(key),
      hiddenNames: names.hiddenAmong(characters, place),
    };
  });
}

export function toGroupRows(group: Group, names: ExportNames): ExportRow<'groups'>[] {
  return (group.members.length > 0 ? group.members : [undefined]).map((member, index) => ({
    ...group,
    knownTo: names.knownTo(group),
    ...(index > 0 && NO_DETAILS),
    members: member ? [names.person(member.character)] : [],
    role: member?.role ?? null,
    from: member?.from ?? null,
    to: member?.to ?? null,
    memberVisibility: member?.visibility ?? null,
    memberKnownTo: member ? names.knownTo(member) : [],
    hiddenNames: names.hiddenAmong([member?.character ?? null]),
  }));
}
