import type { Character } from '../../../modules/characters/character.dto.js';
import type { Entry } from '../../../modules/chronicles/entries/entry.dto.js';
import type { Beheading } from '../../../modules/beheadings/beheading.dto.js';
import { mostSecret, type Visibility } from '../../../domain/visibility.js';
import type { Naming } from './spreadsheet-export.repository.js';
import type { ExportRow } from './write-csv.js';

export interface ExportedCharacter extends Character {
  readonly firstDeathVisibility: Visibility;
}

export interface ExportedEntry extends Entry {
  readonly chronicleVisibility: Visibility;
  readonly authorVisibility: Visibility;
}

/** A list in a cell cannot mark an item as secret, so secret items are left out. */
function isPublic({ visibility }: { visibility: Visibility }): boolean {
  return visibility === 'public';
}

export function toCharacterRow(
  character: ExportedCharacter,
  people: Naming,
): ExportRow<'characters'> {
  const teachers = character.teachers.filter(isPublic).map((link) => people.of(link.character));
  return {
    ...character,
    aliases: [...new Set(character.aliases.filter(isPublic).map(({ name }) => name))],
    firstDeath: character.firstDeath?.date ?? null,
    firstDeathVisibility: character.firstDeath && character.firstDeathVisibility,
    teachers: [...new Set(teachers)],
  };
}

export function toTeacherRows(pupil: Character, people: Naming): ExportRow<'teachers'>[] {
  return pupil.teachers.map(({ character, from, to, visibility }) => ({
    pupil: people.of(pupil),
    teacher: people.of(character),
    from,
    to,
    visibility,
  }));
}

export function toBeheadingRows(
  beheading: Beheading,
  people: Naming,
  places: Naming,
): ExportRow<'beheadings'>[] {
  const { victim, victor, victorUnknown, place, partners } = beheading;
  if (!victim) return [];
  return [
    {
      ...beheading,
      victim: people.of(victim),
      victor: victor ? people.of(victor) : victorUnknown ? 'unknown' : 'nobody',
      place: place && places.of(place),
      partners: partners.map((partner) => people.of(partner)),
    },
  ];
}

/**
 * The file has no chronicles, so an entry takes its chronicle's visibility if that is more secret.
 */
export function toEntryRow(entry: ExportedEntry, people: Naming): ExportRow<'entries'> {
  const { subject, author, visibility, chronicleVisibility } = entry;
  return {
    ...entry,
    subject: people.of(subject),
    author: author && people.of(author),
    // Blank if the viewer sees no author, since a value would reveal that there is a hidden author.
    authorVisibility: author && entry.authorVisibility,
    visibility: mostSecret(visibility, chronicleVisibility),
  };
}
