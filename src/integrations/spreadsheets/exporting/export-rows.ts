import type { Reference } from '../../../core/api/fields/reference.js';
import { foldText } from '../../../domain/text/unicode.js';
import { mostSecret, type Visibility } from '../../../domain/visibility.js';
import type { Beheading } from '../../../modules/beheadings/beheading.dto.js';
import type { Character } from '../../../modules/characters/character.dto.js';
import type { Entry } from '../../../modules/chronicles/entries/entry.dto.js';
import type { ExportRow } from './write-csv.js';

export interface ExportedCharacter extends Character {
  readonly firstDeathVisibility: Visibility;
}

export interface ExportedEntry extends Entry {
  readonly chronicleVisibility: Visibility;
  readonly authorVisibility: Visibility;
}

/** Gives the text that names a record in a cell. */
type RecordNamer = (record: Reference) => string;

/** In a victor's cell, these words do not name a character. */
const RESERVED_NAMES = ['unknown', 'nobody', 'none'];

/** Names a record by its name, or by its slug if the name is ambiguous. */
export function createNamer(sharedNames: readonly string[]): RecordNamer {
  const ambiguous = new Set([...RESERVED_NAMES, ...sharedNames]);
  return ({ name, slug }) => (ambiguous.has(foldText(name).replace(/ +/g, ' ')) ? slug : name);
}

/** A list in a cell cannot mark an item as secret, so secret items are left out. */
function isPublic({ visibility }: { visibility: Visibility }): boolean {
  return visibility === 'public';
}

export function toCharacterRow(
  character: ExportedCharacter,
  people: RecordNamer,
): ExportRow<'characters'> {
  const teachers = character.teachers.filter(isPublic).map((link) => people(link.character));
  return {
    ...character,
    aliases: [...new Set(character.aliases.filter(isPublic).map(({ name }) => name))],
    firstDeath: character.firstDeath?.date ?? null,
    firstDeathVisibility: character.firstDeath && character.firstDeathVisibility,
    teachers: [...new Set(teachers)],
  };
}

export function toTeacherRows(pupil: Character, people: RecordNamer): ExportRow<'teachers'>[] {
  return pupil.teachers.map(({ character, from, to, visibility }) => ({
    pupil: people(pupil),
    teacher: people(character),
    from,
    to,
    visibility,
  }));
}

export function toBeheadingRow(
  beheading: Beheading,
  people: RecordNamer,
  places: RecordNamer,
): ExportRow<'beheadings'> | [] {
  const { victim, victor, victorUnknown, place, partners } = beheading;
  if (!victim) return [];
  return {
    ...beheading,
    victim: people(victim),
    victor: victor ? people(victor) : victorUnknown ? 'unknown' : 'nobody',
    place: place && places(place),
    partners: partners.map(people),
  };
}

/** The file has no chronicles, so an entry takes its chronicle's visibility if more secret. */
export function toEntryRow(entry: ExportedEntry, people: RecordNamer): ExportRow<'entries'> {
  const { subject, author, visibility, chronicleVisibility } = entry;
  return {
    ...entry,
    subject: people(subject),
    author: author && people(author),
    // Blank if the viewer sees no author, since a value would reveal that there is a hidden author.
    authorVisibility: author && entry.authorVisibility,
    visibility: mostSecret(visibility, chronicleVisibility),
  };
}
