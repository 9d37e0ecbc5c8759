import { OptionalProperty, Parameters } from '../../core/api/fields/property.js';
import { choice, flag, line, visibility } from '../../core/api/fields/types.js';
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
