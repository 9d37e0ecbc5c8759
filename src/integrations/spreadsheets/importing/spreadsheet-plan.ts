import type { ImportProblem } from '../../../core/api/problems/import-problem.dto.js';
import { yieldToEventLoop } from '../../../domain/timeline/yield-to-event-loop.js';
import type { ImportReport, SpreadsheetType } from '../../import-export/import-export.dto.js';
import { columnsOf, type Cells, type ColumnName } from '../columns.js';
import type { Row, Sheet } from '../reading/parsed-table.js';
import type { Plan } from '../../import-export/batch/batch-import.service.js';
import type { Draft } from '../../import-export/batch/import-draft.js';
import type { Reach } from '../../import-export/batch/campaign-snapshot.repository.js';
import { BeheadingRows } from './rows/beheading-row-writer.js';
import { CharacterRows } from './rows/character-row-writer.js';
import { EntryRows } from './rows/entry-row-writer.js';
import { PlaceRows } from './rows/place-row-writer.js';
import type { RowWriterClass } from './rows/row-writer.js';
import { TeacherRows } from './rows/teacher-row-writer.js';

const WRITERS: { [Type in SpreadsheetType]: RowWriterClass<Type> } = {
  characters: CharacterRows,
  beheadings: BeheadingRows,
  teachers: TeacherRows,
  places: PlaceRows,
  entries: EntryRows,
};

/** A sheet's rows as the items of a batch, and what became of them as a report. */
export class SheetPlan<Type extends SpreadsheetType> implements Plan {
  readonly reach: Reach;
  private readonly rows: (Row<Type> & { cells: Cells<Type> })[] = [];
  /** The rows that repeat another cell for cell, and so share its fate, by that row. */
  private readonly echoes = new Map<number, number[]>();

  constructor(
    private readonly type: Type,
    private readonly sheet: Sheet<Type>,
    readonly missing: Plan['missing'],
  ) {
    this.reach = WRITERS[type].reach;
    const required = columnsOf(type).flatMap(([name, column]) => (column.required ? name : []));
    const isNamed = (row: Row<Type>): row is Row<Type> & { cells: Cells<Type> } =>
      required.every((name) => row.cells[name as ColumnName<Type>]);
    const seen = new Map<string, number[]>();
    for (const row of sheet.rows.filter(isNamed)) {
      const text = JSON.stringify(row.faulty ? row.number : row.cells);
      if (seen.get(text)?.push(row.number)) continue;
      const echoes: number[] = [];
      seen.set(text, echoes);
      this.echoes.set(row.number, echoes);
      this.rows.push(row);
    }
  }

  async fill(draft: Draft): Promise<void> {
    const sound = this.rows.flatMap(({ faulty, cells }) => (faulty ? [] : [cells]));
    const writer = new WRITERS[this.type](draft, sound);
    for (const { number, faulty, cells } of this.rows) {
      draft.attempt(number, (change) => {
        change.failed = faulty;
        writer.write(change, cells);
      });
      await yieldToEventLoop();
    }
    writer.finish?.();
  }

  report({ changes }: Draft): ImportReport {
    const { rows, headers, ignoredColumns } = this.sheet;
    const counts = { created: 0, updated: 0, unchanged: 0 };
    const problems: ImportProblem[] = [...this.sheet.problems];
    for (const { item, failed, outcome, remarks } of changes) {
      const echoes = this.echoes.get(item) ?? [];
      for (const { field, ...remark } of remarks) {
        const column = headers[field as ColumnName<Type>] ?? null;
        for (const row of failed ? [item, ...echoes] : [item]) {
          problems.push({ row, column, ...remark });
        }
      }
      if (failed) continue;
      counts[outcome] += 1;
      counts.unchanged += echoes.length;
    }
    problems.sort((a, b) => (a.row ?? 0) - (b.row ?? 0));
    const skipped = rows.length - counts.created - counts.updated - counts.unchanged;
    return { ...counts, skipped, ignoredColumns, problems };
  }
}
