import { Injectable } from '@nestjs/common';
import { groupBy } from 'es-toolkit';
import type { ScratchFile } from '../../core/api/files/scratch-file.js';
import type { ImportProblem } from '../../core/api/problems/import-problem.dto.js';
import type { Scope } from '../../core/auth/scope.js';
import { LIMITS } from '../../platform/limits.js';
import {
  BatchImportService,
  type ImportPlan,
  type PlanReport,
} from '../import-export/batch/batch-import.service.js';
import type { ImportDraft } from '../import-export/batch/import-draft.js';
import { Importer } from '../import-export/file-formats.js';
import { quote } from '../import-export/file-problems.js';
import type { ImportQuery, ImportReport } from '../import-export/import-export.dto.js';
import { buildDeathItems } from './items/death-items.js';
import { EntryItemBuilder } from './items/entry-item-builder.js';
import { KankaHistory } from './items/kanka-history.js';
import { KankaImportContext } from './items/kanka-import-context.js';
import type { KankaItem } from './items/kanka-item.js';
import { KankaTextConverter } from './items/kanka-text-converter.js';
import { KankaVisibility } from './items/kanka-visibility.js';
import { buildLinkItems, findLinks } from './items/link-items.js';
import { RecordItemBuilder } from './items/record-item-builder.js';
import { KankaHistoryRepository } from './kanka-history.repository.js';
import { readKankaExport, type KankaExport } from './reading/read-kanka-export.js';

const IMPORTED = ['characters', 'locations', 'journals'];
const WHOLE_FILE = { row: null, column: null } as const;

@Injectable()
export class KankaImporter extends Importer {
  readonly format = 'kanka';
  readonly maxBytes = LIMITS.importBytes;
  readonly parameters = ['onError', 'visibility', 'blanks', 'overwrite', 'missing'] as const;

  constructor(
    private readonly batches: BatchImportService,
    private readonly history: KankaHistoryRepository,
  ) {
    super();
  }

  async import(scope: Scope, file: ScratchFile, query: ImportQuery): Promise<ImportReport> {
    const contents = await readKankaExport(await file.bytes());
    const history = query.missing === 'create' ? [] : await this.history.list(scope);
    const plan = new KankaPlan(contents, new KankaHistory(history), query);
    return this.batches.import(scope, plan, query);
  }
}

/** Imports each character, location, link, death and journal of a Kanka export as one item. */
class KankaPlan implements ImportPlan {
  readonly editableKinds = ['birth', 'beheading', 'entry'] as const;
  readonly missing = 'refuse';
  /** Item numbers by key. An item keeps its number between drafts, even if other items drop out. */
  private readonly numbers = new Map<string, number>();
  private readonly paths: string[] = [];
  private warnings: readonly ImportProblem[] = [];

  constructor(
    private readonly file: KankaExport,
    private readonly history: KankaHistory,
    private readonly query: ImportQuery,
  ) {}

  fill(draft: ImportDraft): void {
    const visibility = new KankaVisibility(this.query);
    const context = new KankaImportContext(this.file, draft, this.history, visibility);
    this.reportOmissions(context);
    const texts = new KankaTextConverter(context);
    const links = findLinks(context);
    const { teaches = [], beheads = [], watches = [] } = groupBy(links, ({ kind }) => kind);
    this.attempt(draft, new RecordItemBuilder(context, texts).build(watches));
    this.attempt(draft, buildLinkItems(context, teaches));
    this.attempt(draft, buildDeathItems(context, beheads));
    const entries = new EntryItemBuilder(context, texts).build();
    const chronicleItems = [...buildLinkItems(context, watches), ...entries];
    // Public items go first, so that a new chronicle is hidden only if all of its contents are.
    chronicleItems.sort((a, b) => Number(a.isPrivate) - Number(b.isPrivate));
    this.attempt(draft, chronicleItems);
    this.warnings = [...visibility.problems(), ...context.omissions.problems()];
  }

  report({ changes }: ImportDraft): PlanReport {
    const { faults } = this.file;
    const counts = { created: 0, updated: 0, unchanged: 0, skipped: faults.length };
    const problems = new Map<string, ImportProblem>();
    for (const detail of faults) {
      problems.set(detail, { ...WHOLE_FILE, severity: 'error', code: 'unreadable-file', detail });
    }
    for (const { item, failed, outcome, problems: itemProblems } of changes) {
      counts[failed ? 'skipped' : outcome] += 1;
      for (const { severity, code, detail: cause } of itemProblems) {
        const detail = `${quote(this.paths[item] ?? '')}: ${cause}`;
        problems.set(detail, { ...WHOLE_FILE, severity, code, detail });
      }
    }
    return { ...counts, ignoredColumns: [], problems: [...problems.values(), ...this.warnings] };
  }

  describeRefusal(skipped: number): string {
    const items = skipped === 1 ? '1 item has' : `${skipped} items have`;
    return `${items} errors, so nothing was stored. onError=skip stores the rest.`;
  }

  private attempt(draft: ImportDraft, items: readonly KankaItem[]): void {
    for (const item of items) {
      const number = this.numbers.get(item.key) ?? this.numbers.size;
      this.numbers.set(item.key, number);
      this.paths[number] = item.source.path;
      draft.attempt(number, (change) => item.write(change));
    }
  }

  private reportOmissions({ entities, omissions }: KankaImportContext): void {
    for (const entity of entities) {
      if (IMPORTED.includes(entity.module)) {
        for (const part of entity.unsupported) omissions.addPartOf(part, entity);
      } else if (entity.module !== 'tags') {
        omissions.add(`the module ${quote(entity.module)}`, quote(entity.name));
      }
    }
    if (this.file.images > 0) omissions.add('image files', String(this.file.images));
  }
}
