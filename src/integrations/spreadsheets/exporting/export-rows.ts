import { uniq } from 'es-toolkit';
import { NO_ANNOTATIONS } from '../../../domain/annotations.js';
import { inverseOf } from '../../../domain/relationships/relationship-types.js';
import type { Visibility } from '../../../domain/visibility.js';
import type { Beheading } from '../../../modules/beheadings/beheading.dto.js';
import type { Character } from '../../../modules/characters/character.dto.js';
import type { Entry } from '../../../modules/chronicles/entries/entry.dto.js';
import type { Group } from '../../../modules/groups/group.dto.js';
import type { Place } from '../../../modules/places/place.dto.js';
import type { Relationship } from '../../../modules/relationships/relationship.dto.js';
import type { StoryEvent } from '../../../modules/story-events/story-event.dto.js';
import type { CellValues } from '../cell-kinds.js';
import { NOBODY, UNKNOWN, writeVictor } from '../victor-words.js';
import type { ExportNames } from './export-names.js';
import type { DeedLevels } from './spreadsheet-export.repository.js';
import type { ExportRow } from './write-csv.js';

/** What only the first of a record's rows has. */
const NO_DETAILS = { ...NO_ANNOTATIONS, knownTo: [], description: null, body: null };

/** `death` is the secrecy of the character's deed of kind `death`, if the viewer knows of one. */
export function toCharacterRow(
  character: Character,
  names: ExportNames,
  death: DeedLevels | undefined,
): ExportRow<'characters'> {
  const { aliases, teachers, firstDeath, died, groups } = character;
  // Another kind of deed has its own file, which says who may know its killer.
  const { killer = null, place = null } = (death && died) ?? {};
  const openGroups = groups.filter((one) => isPublic(one) && !names.hiddenIds.has(one.group.id));
  return {
    ...character,
    aliases: uniq(aliases.filter(isPublic).map(({ name }) => name)),
    // Blank without a disguise, so that a believer's export cannot open the disguise when imported.
    kindVisibility: character.publicKind && character.kindVisibility,
    firstDeath: firstDeath?.date ?? null,
    firstDeathVisibility: firstDeath?.visibility ?? null,
    teachers: uniq(teachers.filter(isPublic).map((link) => names.person(link.character))),
    died: died?.date ?? null,
    causeOfDeath: died?.cause ?? null,
    placeOfDeath: place && names.place(place),
    killedBy: killer && writeVictor(names.person(killer)),
    deathKind: died && (died.kind as CellValues['ending']),
    deathVisibility: death?.visibility ?? null,
    // Blank if the viewer sees no killer, since a value would reveal that there is a hidden one.
    killerVisibility: killer && (death?.victorVisibility ?? 'storyteller'),
    groups: uniq(openGroups.map(({ group }) => names.group(group))),
    knownTo: names.knownTo(character),
    hiddenNames: names.hiddenAmong([killer], place),
  };
}

export function toTeacherRows(pupil: Character, names: ExportNames): ExportRow<'teachers'>[] {
  return pupil.teachers.map((link) => ({
    ...link,
    pupil: names.person(pupil),
    teacher: [names.person(link.character)],
    knownTo: names.knownTo(link),
    hiddenNames: names.hiddenAmong([pupil, link.character]),
  }));
}

export function toPlaceRow(place: Place, names: ExportNames): ExportRow<'places'> {
  return {
    ...place,
    parent: place.parent && names.place(place.parent),
    aliases: uniq(place.aliases.filter(isPublic).map(({ name }) => name)),
    knownTo: names.knownTo(place),
    hiddenNames: names.hiddenAmong([], place.parent),
  };
}

export function toBeheadingRows(deed: Beheading, names: ExportNames): ExportRow<'beheadings'>[] {
  const { victim, victor, victorUnknown, place, partners } = deed;
  if (!victim) return [];
  const row = {
    ...deed,
    victim: names.person(victim),
    victor: victor ? writeVictor(names.person(victor)) : victorUnknown ? UNKNOWN : NOBODY,
    place: place && names.place(place),
    partners: partners.map(names.person),
    knownTo: names.knownTo(deed),
    hiddenNames: names.hiddenAmong([victim, victor, ...partners], place),
  };
  return [row];
}

export function toEntryRow(
  entry: Entry,
  names: ExportNames,
  { visibility, authorVisibility }: Record<'visibility' | 'authorVisibility', Visibility>,
): ExportRow<'entries'> {
  const { subject, author, place } = entry;
  return {
    ...entry,
    subject: names.person(subject),
    author: author && names.person(author),
    // Blank if the viewer sees no author, since a value would reveal that there is a hidden author.
    authorVisibility: author && authorVisibility,
    visibility,
    place: place && names.place(place),
    knownTo: names.knownTo(entry),
    hiddenNames: names.hiddenAmong([subject, author], place),
  };
}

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
  const { people, place } = event;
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

/** A list in a cell cannot mark an item as secret, so secret items are left out. */
function isPublic({ visibility }: { visibility: Visibility }): boolean {
  return visibility === 'public';
}
