import { manyOf, nested } from '../../core/api/fields/containers.js';
import { OptionalProperty, Parameters, Property } from '../../core/api/fields/property.js';
import { choice, flag, integer, line, text } from '../../core/api/fields/types.js';
import { IMPORT_FORMATS, SPREADSHEET_TYPES, type SpreadsheetType } from './import-export.dto.js';

const spreadsheetType = choice('SpreadsheetType', SPREADSHEET_TYPES);

@Parameters()
export class OutlineQuery {
  @OptionalProperty(line(), { description: 'As for an import.', example: 'windows-1252' })
  encoding?: string;
}

export class ColumnGuess {
  @Property(spreadsheetType)
  type!: SpreadsheetType;

  @Property(text(), {
    description: "A column's name, or `ignore` if a better header has the same meaning.",
  })
  column!: string;
}

export class OutlineHeader {
  @Property(text(), { description: 'As `map` and `keep` name it.' })
  text!: string;

  @Property(manyOf(text()), { description: 'Up to three values from its first rows, shortened.' })
  samples!: readonly string[];

  @Property(flag, { description: 'Whether it is headed as a field, and so needs no `keep`.' })
  isField!: boolean;

  @Property(manyOf(nested(() => ColumnGuess)), {
    description: 'What it is read as without a `map`, for each type that knows it.',
  })
  guesses!: readonly ColumnGuess[];
}

export class OutlineSheet {
  @Property(text(), { nullable: true, description: 'Null for CSV or TSV.' })
  name!: string | null;

  @Property(flag)
  hidden!: boolean;

  @Property(integer(), { description: 'The rows below the headers that hold something.' })
  rows!: number;

  @Property(spreadsheetType, { description: 'The type that its name and headers fit best.' })
  type!: SpreadsheetType;

  @Property(manyOf(nested(() => OutlineHeader)))
  headers!: readonly OutlineHeader[];
}

export class OfferedColumn {
  @Property(text(), { description: 'As `map` names it.', example: 'firstDeath' })
  name!: string;

  @Property(text())
  description!: string;

  @Property(flag)
  required!: boolean;

  @Property(flag, { description: 'Whether several headers may be read as it.' })
  repeatable!: boolean;
}

export class OfferedType {
  @Property(spreadsheetType)
  type!: SpreadsheetType;

  @Property(flag, { description: 'Whether it takes `keep`.' })
  keepsColumns!: boolean;

  @Property(manyOf(nested(() => OfferedColumn)))
  columns!: readonly OfferedColumn[];
}

export class FileOutline {
  @Property(choice('ImportFormat', IMPORT_FORMATS), {
    description: 'What the file looks like. Only an import checks all of it.',
  })
  format!: (typeof IMPORT_FORMATS)[number];

  @Property(manyOf(nested(() => OutlineSheet)), {
    description: "A spreadsheet's sheets that hold something.",
  })
  sheets!: readonly OutlineSheet[];

  @Property(manyOf(nested(() => OfferedType)), { description: 'Empty unless it is a spreadsheet.' })
  types!: readonly OfferedType[];
}
