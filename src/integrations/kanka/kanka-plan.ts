import { groupBy } from 'es-toolkit';
import type { ImportProblem } from '../../core/api/problems/import-problem.dto.js';
import type { WriteScope } from '../../core/auth/scope.js';
import type { ImportPlan, PlanReport } from '../import-export/batch/batch-import.service.js';
import type { ImportDraft } from '../import-export/batch/import-draft.js';
import { quote } from '../import-export/file-problems.js';
import type { ImportQuery } from '../import-export/import-export.dto.js';
import { AnnotationMerger } from './items/annotation-merger.js';
import { buildCharacterItems } from './items/character-items.js';
import { buildDeathItems } from './items/death-items.js';
import { EntryItemBuilder } from './items/entry-item-builder.js';
import { buildGroupItems } from './items/group-items.js';
import type { KankaHistory } from './items/kanka-history.js';
import { KankaImportContext } from './items/kanka-import-context.js';
import type { KankaItem } from './items/kanka-item.js';
import { KankaTextConverter } from './items/kanka-text-converter.js';
import { KankaVisibility } from './items/kanka-visibility.js';
import { buildLinkItems } from './items/link-items.js';
import { PlaceItemBuilder } from './items/place-items.js';
import { RecordMerger } from './items/record-merger.js';
import { buildRelationshipItems } from './items/relationship-items.js';
import { reportOmissions } from './items/report-omissions.js';
import { sortRelations } from './items/sort-relations.js';
import { buildStoryEventItems } from './items/story-event-items.js';
import type { KankaPortraits } from './kanka-portraits.js';
import type { KankaExport } from './reading/read-kanka-export.js';

const WHOLE_FILE = { row: null, column: null } as const;

/** Imports each record, link, death and journal of a Kanka export as one item. */
export class KankaPlan implements ImportPlan {
  readonly editableKinds = [
    'birth',
    'first-death',
    'beheading',
    'death',
    'entry',
    'group',
    'relationship',
    'story-event',
  ] as const;
  readonly missing = 'refuse';
  /** Item numbers by key. An item keeps its number between drafts, even if other items drop out. */
  private readonly numbers = new Map<string, number>();
  private readonly paths: string[] = [];
  private warnings: readonly ImportProblem[] = [];

  constructor(
    private readonly file: KankaExport,
    private readonly portraits: KankaPortraits,
    private readonly history: KankaHistory,
    private readonly query: ImportQuery,
    /** The campaign's own. Private attributes go into these, so they must still be secret. */
    readonly secretFields: readonly string[],
  ) {}

  fill(draft: ImportDraft): void {
    const visibility = new KankaVisibility(this.query, draft.present);
    const context = new KankaImportContext(this.file, draft, this.history, visibility);
    reportOmissions(context);
    const texts = new KankaTextConverter(context);
    const annotations = new AnnotationMerger(context, texts, this.secretFields);
    const records = new RecordMerger(context, texts, annotations);
    const { links, betweenCharacters, withEvents } = sortRelations(context);
    const { teaches = [], beheads = [], watches = [] } = groupBy(links, ({ kind }) => kind);
    const places = new PlaceItemBuilder(context, records);
    this.attempt(draft, buildCharacterItems(context, records, this.portraits, watches));
    this.attempt(draft, places.build());
    places.nest();
    this.attempt(draft, buildGroupItems(context, records));
    this.attempt(draft, buildStoryEventItems(context, records, withEvents));
    this.attempt(draft, buildRelationshipItems(context, betweenCharacters));
    this.attempt(draft, buildLinkItems(context, teaches));
    this.attempt(draft, buildDeathItems(context, beheads));
    const entries = new EntryItemBuilder(context, texts, annotations).build();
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

  async storeFiles(tx: WriteScope, { characters }: ImportDraft): Promise<void> {
    for (const { id, portrait } of characters.changed.values()) {
      const isNew = portrait?.imageId !== characters.stored.get(id)?.portrait?.imageId;
      if (portrait && isNew) await this.portraits.store(tx, portrait);
    }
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
}
