import { Injectable } from '@nestjs/common';
import type { ScratchFile } from '../../../core/api/files/scratch-file.js';
import type { ImportProblem } from '../../../core/api/problems/import-problem.dto.js';
import type { Scope } from '../../../core/auth/scope.js';
import { yieldToEventLoop } from '../../../domain/timeline/yield-to-event-loop.js';
import { LIMITS } from '../../../platform/limits.js';
import {
  BatchImportService,
  type ImportPlan,
  type PlanReport,
} from '../../import-export/batch/batch-import.service.js';
import type { EditableKinds } from '../../import-export/batch/campaign-snapshot.repository.js';
import type { ImportDraft } from '../../import-export/batch/import-draft.js';
import { Importer } from '../../import-export/file-formats.js';
import type { ImportQuery, SpreadsheetType } from '../../import-export/import-export.dto.js';
import type { ImportReport } from '../../import-export/import-report.dto.js';
import { requiredColumns, type Cells, type ColumnName } from '../columns.js';
import type { ParsedTable, Row } from '../reading/parse-table.js';
import { readSpreadsheet } from '../reading/read-spreadsheet.js';
import { KnownNamesRepository } from './known-names.repository.js';
import { NamedOnlyRecords } from './named-only-records.js';
import { AliasRowWriter } from './rows/alias-row-writer.js';
import { BeheadingRowWriter } from './rows/beheading-row-writer.js';
import { CharacterRowWriter } from './rows/character-row-writer.js';
import { DeathRowWriter, FirstDeathRowWriter } from './rows/death-row-writers.js';
import { EntryRowWriter } from './rows/entry-row-writer.js';
import { GroupRowWriter } from './rows/group-row-writer.js';
import { PlaceRowWriter } from './rows/place-row-writer.js';
import { RelationshipRowWriter } from './rows/relationship-row-writer.js';
import type { RowWriter } from './rows/row-writer.js';
import { StoryEventRowWriter } from './rows/story-event-row-writer.js';
import { TeacherRowWriter } from './rows/teacher-row-writer.js';

type SpreadsheetQuery = ImportQuery & { type: SpreadsheetType };

interface TypeImport<Type extends SpreadsheetType> {
  readonly Writer: new (
    draft: ImportDraft,
    namedOnly: NamedOnlyRecords,
    rows: readonly Cells<Type>[],
    faulty: readonly Cells<Type>[],
  ) => RowWriter<Type>;
  readonly edits: EditableKinds;
}

const TYPES: { [Type in SpreadsheetType]: TypeImport<Type> } = {
  characters: { Writer: CharacterRowWriter, edits: ['birth', 'first-death', 'death', 'group'] },
  beheadings: { Writer: BeheadingRowWriter, edits: ['beheading'] },
  teachers: { Writer: TeacherRowWriter, edits: [] },
  places: { Writer: PlaceRowWriter, edits: [] },
  entries: { Writer: EntryRowWriter, edits: ['entry'] },
  relationships: { Writer: RelationshipRowWriter, edits: ['relationship'] },
  'story-events': { Writer: StoryEventRowWriter, edits: ['story-event'] },
  groups: { Writer: GroupRowWriter, edits: ['group'] },
  deaths: { Writer: DeathRowWriter, edits: ['first-death', 'death'] },
  'first-deaths': { Writer: FirstDeathRowWriter, edits: ['first-death'] },
  aliases: { Writer: AliasRowWriter, edits: [] },
};

@Injectable()
export class SpreadsheetImporter extends Importer {
  readonly format = 'spreadsheet';
  readonly maxBytes = LIMITS.importBytes;
  readonly parameters = [
    'type',
    'map',
    'keep',
    'kind',
    'encoding',
    'sheet',
    'dateOrder',
    'missing',
    'onError',
    'blanks',
    'overwrite',
  ] as const;

  constructor(
    private readonly batches: BatchImportService,
    private readonly names: KnownNamesRepository,
  ) {
    super();
  }

  async import(scope: Scope, file: ScratchFile, query: SpreadsheetQuery): Promise<ImportReport> {
    const { secretFields } = scope.campaign;
    const table = await readSpreadsheet(file, { ...query, secretFields }, () =>
      this.names.list(scope),
    );
    return this.batches.import(
      scope,
      new SpreadsheetPlan(query.type, table, query.missing, query.kind),
      query,
    );
  }
}

/** Imports each row of a table as one item. */
class SpreadsheetPlan<Type extends SpreadsheetType> implements ImportPlan {
  readonly editableKinds: EditableKinds;
  readonly secretFields: readonly string[];
  private readonly rows: (Row<Type> & { cells: Cells<Type> })[] = [];
  /** For each row, the later rows that repeat it cell for cell, and so succeed or fail with it. */
  private readonly repeats = new Map<number, number[]>();
  /** Whether a row that could not be read may describe a secret character whom another row names. */
  private readonly hasNamelessSecret: boolean;

  constructor(
    private readonly type: Type,
    private readonly table: ParsedTable<Type>,
    readonly missing: ImportPlan['missing'],
    readonly kind: ImportPlan['kind'],
  ) {
    this.secretFields = table.secretFields;
    this.editableKinds = TYPES[type].edits;
    const required = requiredColumns(type);
    const isNamed = (row: Row<Type>): row is Row<Type> & { cells: Cells<Type> } =>
      required.every((name) => row.cells[name as ColumnName<Type>]);
    this.hasNamelessSecret =
      type === 'characters' && 'visibility' in table.headers && !table.rows.every(isNamed);
    const seen = new Map<string, number[]>();
    for (const row of table.rows.filter(isNamed)) {
      const text = JSON.stringify(row.faulty ? row.number : row.cells);
      if (seen.get(text)?.push(row.number)) continue;
      const repeats: number[] = [];
      seen.set(text, repeats);
      this.repeats.set(row.number, repeats);
      this.rows.push(row);
    }
  }

  async fill(draft: ImportDraft): Promise<void> {
    const valid = this.rows.flatMap(({ faulty, cells }) => (faulty ? [] : [cells]));
    const invalid = this.rows.flatMap(({ faulty, cells }) => (faulty ? [cells] : []));
    const namedOnly = new NamedOnlyRecords(draft);
    if (this.hasNamelessSecret) namedOnly.hideAll();
    const writer = new TYPES[this.type].Writer(draft, namedOnly, valid, invalid);
    for (const { number, faulty, cells } of this.rows) {
      draft.attempt(number, (change) => {
        change.failed = faulty;
        writer.write(change, cells);
      });
      await yieldToEventLoop();
    }
    writer.finish?.();
    namedOnly.settle();
  }

  report({ changes }: ImportDraft): PlanReport {
    const { rows, headers, ignoredColumns } = this.table;
    const counts = { created: 0, updated: 0, unchanged: 0 };
    const problems: ImportProblem[] = [...this.table.problems];
    for (const { item, failed, outcome, problems: itemProblems } of changes) {
      const repeats = this.repeats.get(item) ?? [];
      for (const { field, ...problem } of itemProblems) {
        const column = headers[field as ColumnName<Type>] ?? null;
        for (const row of failed ? [item, ...repeats] : [item]) {
          problems.push({ row, column, ...problem });
        }
      }
      if (failed) continue;
      counts[outcome] += 1;
      counts.unchanged += repeats.length;
    }
    problems.sort((a, b) => (a.row ?? 0) - (b.row ?? 0));
    const skipped = rows.length - counts.created - counts.updated - counts.unchanged;
    return { ...counts, skipped, ignoredColumns, problems };
  }

  rowOf(item: number): number {
    return item;
  }

  describeRefusal(skipped: number): string {
    const rows = skipped === 1 ? '1 row has' : `${skipped} rows have`;
    return `${rows} errors, so nothing was stored. onError=skip stores the other rows.`;
  }
}
