import { uniq } from 'es-toolkit';
import { PUBLIC, restrictTo, type Secrecy, type Visibility } from '../../../domain/visibility.js';
import type { Character } from '../../../modules/characters/character.dto.js';
import type { Chronicle } from '../../../modules/chronicles/chronicle.dto.js';
import type { Entry } from '../../../modules/chronicles/entries/entry.dto.js';
import type { Death } from '../../../modules/deaths/death.dto.js';
import type { Place } from '../../../modules/places/place.dto.js';
import type { CellValues } from '../cell-kinds.js';
import { toKillerCells } from './deed-rows.js';
import type { ExportNames } from './export-names.js';
import type { EntryLinks } from './spreadsheet-export.repository.js';
import type { ExportRow } from './write-csv.js';

/** `death` is the character's deed of kind `death`. Another kind has its own file, which names its killer. */
export function toCharacterRow(
  character: Character,
  names: ExportNames,
  death: Death | undefined,
): ExportRow<'characters'> {
  const { aliases, teachers, firstDeath, died, groups } = character;
  const openGroups = groups.flatMap((one) =>
    isPublic(one) && !names.hiddenIds.has(one.group.id) ? one.group : [],
  );
  const killerCells = toKillerCells(death, names);
  return {
    ...character,
    ...killerCells,
    aliases: uniq(aliases.filter(isPublic).map(({ name }) => name)),
    // Blank without a disguise, so that a believer's export cannot open the disguise when imported.
    kindVisibility: character.publicKind && character.kindVisibility,
    firstDeath: firstDeath?.date ?? null,
    firstDeathVisibility: firstDeath?.visibility ?? null,
    teachers: uniq(teachers.filter(isPublic).map((link) => names.person(link.character))),
    died: died?.date ?? null,
    causeOfDeath: died?.cause ?? null,
    deathKind: died && (died.kind as CellValues['ending']),
    deathVisibility: death?.visibility ?? null,
    groups: uniq(openGroups.map(names.group)),
    knownTo: names.knownTo(character),
    hiddenNames: [...(killerCells.hiddenNames ?? []), ...names.hiddenAmong([], null, openGroups)],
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
  const parent = names.openPlace(place.id, place.parent);
  return {
    ...place,
    parent: parent && names.place(parent),
    aliases: uniq(place.aliases.filter(isPublic).map(({ name }) => name)),
    knownTo: names.knownTo(place),
    hiddenNames: names.hiddenAmong([], parent),
  };
}

export function toAliasRows(owner: Character | Place, names: ExportNames): ExportRow<'aliases'>[] {
  const isPlace = 'holyGround' in owner;
  return owner.aliases.map((alias) => ({
    ...alias,
    alias: alias.name,
    character: isPlace ? null : names.person(owner),
    place: isPlace ? names.place(owner) : null,
    knownTo: names.knownTo(alias),
  }));
}

/** No file has chronicles, so an entry's row is for only those who see its chronicle too. */
export function toEntryRow(
  entry: Entry,
  names: ExportNames,
  { chronicle, links, key }: { chronicle?: Chronicle; links?: EntryLinks; key: number },
): ExportRow<'entries'> {
  const { subject, author } = entry;
  const place = names.openPlace(entry.id, entry.place);
  const mentions = entry.mentions.filter(({ id }) =>
    links?.mentions.some((link) => link.character === id && isPublic(link)),
  );
  const secrecyOf = (thing: Entry | Chronicle): Secrecy => ({
    visibility: thing.visibility,
    knownTo: names.knownTo(thing),
  });
  return {
    ...entry,
    ...restrictTo(secrecyOf(entry), chronicle ? secrecyOf(chronicle) : PUBLIC),
    subject: names.person(subject),
    author: author && names.person(author),
    // Blank if the viewer sees no author, since a value would reveal that there is a hidden author.
    authorVisibility: author && (links?.authorVisibility ?? 'storyteller'),
    place: place && names.place(place),
    mentions: mentions.map(names.person),
    diary: entry.chronicle === null,
    entryKey: String(key),
    hiddenNames: names.hiddenAmong([subject, author, ...mentions], place),
  };
}

/** A list in a cell cannot mark an item as secret, so secret items are left out. */
export function isPublic({ visibility }: { visibility: Visibility }): boolean {
  return visibility === 'public';
}
