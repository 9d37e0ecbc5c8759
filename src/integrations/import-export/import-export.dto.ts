import { manyOf, nested } from '../../core/api/fields/containers.js';
import { OptionalProperty, Parameters, Property } from '../../core/api/fields/property.js';
import { choice, integer, line, text } from '../../core/api/fields/types.js';
import { ImportProblem } from '../../core/api/problems/import-problem.dto.js';
import { PUBLISHED_AS, publishedAs, type PublishedAs } from '../../core/visibility/published-as.js';
import { LIMITS } from '../../platform/limits.js';

export const SPREADSHEET_TYPES = [
  'characters',
  'beheadings',
  'teachers',
  'places',
  'entries',
] as const;
export type SpreadsheetType = (typeof SPREADSHEET_TYPES)[number];

const IMPORT_FORMATS = ['spreadsheet', 'archive', 'kanka'] as const;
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
    description: 'What an unknown name does. By default it makes a character or a place.',
  })
  missing?: 'create' | 'refuse';

  @OptionalProperty(choice('OnError', ['refuse', 'skip']), {
    description: 'By default any error refuses the whole file. `skip` stores the other rows.',
  })
  onError?: 'refuse' | 'skip';
}

@Parameters()
export class ExportQuery extends SpreadsheetTypeQuery {
  @OptionalProperty(choice('ExportFormat', EXPORT_FORMATS), { description: FORMAT })
  format?: (typeof EXPORT_FORMATS)[number];

  @Property(publishedAs, PUBLISHED_AS)
  as?: PublishedAs;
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

  @Property(manyOf(text()))
  ignoredColumns!: readonly string[];

  @Property(manyOf(nested(() => ImportProblem)))
  problems!: readonly ImportProblem[];
}
