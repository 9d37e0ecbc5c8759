import { manyOf, nested } from '../../core/api/fields/containers.js';
import { OptionalProperty, Parameters, Property } from '../../core/api/fields/property.js';
import {
  choice,
  flag,
  integer,
  line,
  text,
  uuid,
  visibility,
} from '../../core/api/fields/types.js';
import { ImportProblem } from '../../core/api/problems/import-problem.dto.js';
import type { CharacterKind } from '../../domain/rules/character-state.js';
import type { Visibility } from '../../domain/visibility.js';
import { characterKind } from '../../modules/characters/character.dto.js';
import { LIMITS } from '../../platform/limits.js';

export const SPREADSHEET_TYPES = [
  'characters',
  'beheadings',
  'teachers',
  'places',
  'entries',
  'relationships',
  'story-events',
  'groups',
  'deaths',
  'first-deaths',
  'aliases',
] as const;
export type SpreadsheetType = (typeof SPREADSHEET_TYPES)[number];

export const IMPORT_FORMATS = ['spreadsheet', 'archive', 'kanka'] as const;
const EXPORT_FORMATS = ['spreadsheet', 'archive', 'mediawiki', 'obsidian'] as const;
const CHANGED_KINDS = [
  'character',
  'place',
  'chronicle',
  'entry',
  'beheading',
  'group',
  'relationship',
  'story-event',
  'death',
  'first-death',
] as const;
const FORMAT = '`spreadsheet` if there is a `type`, and otherwise `archive`.';

@Parameters()
class SpreadsheetTypeQuery {
  @OptionalProperty(choice('SpreadsheetType', SPREADSHEET_TYPES), {
    description: "What a spreadsheet's rows are.",
  })
  type?: SpreadsheetType;
}

@Parameters()
export class ImportQuery extends SpreadsheetTypeQuery {
  @OptionalProperty(choice('ImportFormat', IMPORT_FORMATS), { description: FORMAT })
  format?: (typeof IMPORT_FORMATS)[number];

  @OptionalProperty(line(LIMITS.mapLength), {
    description: 'Names the columns whose headers are not known.',
    example: 'Source:teacher,Target:pupil',
  })
  map?: string;

  @OptionalProperty(line(LIMITS.mapLength), {
    description:
      'The headers of the columns to store as `fields`, or `all` for every unread column.',
    example: 'Episode,Actor',
  })
  keep?: string;

  @OptionalProperty(characterKind, {
    description: 'The kind of each new character whose row gives none. By default `immortal`.',
  })
  kind?: CharacterKind;

  @OptionalProperty(line(), {
    description: "Of CSV or TSV. By default the request's charset, or else UTF-8.",
    example: 'windows-1252',
  })
  encoding?: string;

  @OptionalProperty(line(), { description: "Which of a workbook's sheets to read." })
  sheet?: string;

  @OptionalProperty(choice('DateOrder', ['dmy', 'mdy']), {
    description: 'How to read a date such as 03/04/1985, which is otherwise refused.',
  })
  dateOrder?: 'dmy' | 'mdy';

  @OptionalProperty(choice('Missing', ['create', 'refuse']), {
    description:
      'What an unknown name does. By default it makes a character, a place or a group. For Kanka, `create` brings back what was deleted or merged here.',
  })
  missing?: 'create' | 'refuse';

  @OptionalProperty(choice('OnError', ['refuse', 'skip']), {
    description: 'By default any error refuses the whole file. `skip` stores the other rows.',
  })
  onError?: 'refuse' | 'skip';

  @OptionalProperty(choice('Blanks', ['keep', 'clear']), {
    description: 'By default a blank keeps the stored value. `clear` removes the value.',
  })
  blanks?: 'keep' | 'clear';

  @OptionalProperty(flag, {
    description:
      'Replaces the stored facts that the file contradicts, which is otherwise an error.',
  })
  overwrite?: boolean;

  @OptionalProperty(visibility, {
    description:
      "Who may see what Kanka's export does not mark as private. By default `storyteller`. With `overwrite`, it also reveals what is stored.",
  })
  visibility?: Visibility;
}

@Parameters()
export class ExportQuery extends SpreadsheetTypeQuery {
  @OptionalProperty(choice('ExportFormat', EXPORT_FORMATS), { description: FORMAT })
  format?: (typeof EXPORT_FORMATS)[number];
}

export class ChangedRecord {
  @Property(choice('ChangedRecordKind', CHANGED_KINDS))
  kind!: (typeof CHANGED_KINDS)[number];

  @Property(uuid)
  id!: string;

  @Property(text(), {
    description:
      'Its name or title. For a deed, the name of the one who dies, and for a relationship, its type.',
  })
  name!: string;
}

/** A value of a stored record that an import changes. */
export class ValueChange {
  @Property(integer(), {
    nullable: true,
    description: 'Null if the file has no rows.',
    example: 12,
  })
  row!: number | null;

  @Property(nested(() => ChangedRecord))
  record!: ChangedRecord;

  @Property(text(), { example: 'victor' })
  field!: string;

  @Property(text(), { nullable: true, description: 'Null if there was no value.' })
  before!: string | null;

  @Property(text(), { nullable: true, description: 'Null if the value is cleared.' })
  after!: string | null;
}

/** A character, place or group that a file makes only by naming it. */
export class NewName {
  @Property(choice('NewNameKind', ['character', 'place', 'group']))
  kind!: 'character' | 'place' | 'group';

  @Property(text())
  name!: string;
}

/** The counts are of a spreadsheet's rows, an archive's events, or Kanka's records and links. */
export class ImportReport {
  @Property(integer(), { example: 184 })
  created!: number;

  @Property(integer(), { example: 0 })
  updated!: number;

  @Property(integer(), { example: 0 })
  unchanged!: number;

  @Property(integer(), { example: 22 })
  skipped!: number;

  @Property(integer(), {
    description: 'The stored values that stay, though the file is blank or vaguer there.',
    example: 0,
  })
  keptValues!: number;

  @Property(integer(), { description: 'The values of stored records that change.', example: 0 })
  changedValues!: number;

  @Property(manyOf(nested(() => ValueChange)), {
    description: `Up to ${LIMITS.importChanges} of the changed values.`,
  })
  changes!: readonly ValueChange[];

  @Property(integer(), {
    description: 'The records that are made only by being named.',
    example: 0,
  })
  newNameCount!: number;

  @Property(manyOf(nested(() => NewName)), {
    description: `Up to ${LIMITS.importChanges} of those records.`,
  })
  newNames!: readonly NewName[];

  @Property(manyOf(text()), { description: '`map` can name these, and `keep` can store them.' })
  ignoredColumns!: readonly string[];

  @Property(manyOf(nested(() => ImportProblem)))
  problems!: readonly ImportProblem[];

  @Property(manyOf(text()), {
    description: `Up to ${LIMITS.continuityWarnings} of the continuity problems that the import causes. Empty for an archive.`,
  })
  warnings!: readonly string[];
}
