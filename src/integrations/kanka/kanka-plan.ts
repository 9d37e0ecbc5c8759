import type { ImportProblem } from '../../core/api/problems/import-problem.dto.js';
import type { Plan } from '../import-export/batch/batch-import.service.js';
import type { Draft } from '../import-export/batch/import-draft.js';
import type { ImportReport } from '../import-export/import-export.dto.js';
import { quoted } from '../import-export/file-problems.js';
import { deathItems } from './items/death-items.js';
import { Entries } from './items/entry-item-builder.js';
import type { Item } from './items/kanka-item.js';
import { tiesIn, writeTeaching, writeWatch } from './items/link-items.js';
import { Prose } from './items/kanka-text-converter.js';
import { Records } from './items/record-item-builder.js';
import { World } from './items/kanka-import-context.js';
import type { Entity } from './reading/kanka-entity.js';
import type { KankaExport } from './reading/read-kanka-export.js';
import type { Act, Tie } from './reading/character-link.js';

const IMPORTED = ['characters', 'locations', 'journals'];
const WHOLE_FILE = { row: null, column: null } as const;

/** An export's contents as the items of a batch, and what became of them as a report. */
export class KankaPlan implements Plan {
  readonly reach = ['birth', 'beheading', 'entry'] as const;
  readonly missing = 'refuse';
  /** An item keeps its number from one draft to the next, though others may drop out. */
  private readonly numbers = new Map<string, number>();
  private readonly sources = new Map<number, Entity>();
  private leftOut: readonly ImportProblem[] = [];

  constructor(private readonly file: KankaExport) {}

  fill(draft: Draft): void {
    const world = new World(this.file, draft);
    this.noteLeftOut(world);
    const prose = new Prose(world);
    const ties = tiesIn(world);
    const links = (act: Act, write: typeof writeWatch): (Item & Tie)[] =>
      ties
        .filter((tie) => tie.act === act)
        .map((tie) => ({
          ...tie,
          key: `${tie.doer.id} ${act} ${tie.other.id}`,
          source: tie.other,
          write: (change) => write(world, change, tie),
        }));
    this.attempt(draft, new Records(world, prose).items(ties));
    this.attempt(draft, [...links('teaches', writeTeaching), ...deathItems(world, ties)]);
    // The public go first, so that a chronicle is hidden only if all that is in it is.
    const written = [...links('watches', writeWatch), ...new Entries(world, prose).items()];
    this.attempt(
      draft,
      written.sort((a, b) => Number(a.isPrivate) - Number(b.isPrivate)),
    );
    this.leftOut = world.leftOut.problems();
  }

  report({ changes }: Draft): ImportReport {
    const { faults } = this.file;
    const counts = { created: 0, updated: 0, unchanged: 0, skipped: faults.length };
    const problems = new Map<string, ImportProblem>();
    for (const detail of faults) {
      problems.set(detail, { ...WHOLE_FILE, severity: 'error', code: 'unreadable-file', detail });
    }
    for (const { item, failed, outcome, remarks } of changes) {
      counts[failed ? 'skipped' : outcome] += 1;
      for (const { severity, code, detail: said } of remarks) {
        const detail = `${quoted(this.sources.get(item)?.path ?? '')}: ${said}`;
        problems.set(detail, { ...WHOLE_FILE, severity, code, detail });
      }
    }
    return { ...counts, ignoredColumns: [], problems: [...problems.values(), ...this.leftOut] };
  }

  private attempt(draft: Draft, items: readonly Item[]): void {
    for (const item of items) {
      const number = this.numbers.get(item.key) ?? this.numbers.size;
      this.numbers.set(item.key, number);
      this.sources.set(number, item.source);
      draft.attempt(number, (change) => item.write(change));
    }
  }

  private noteLeftOut({ entities, leftOut }: World): void {
    for (const entity of entities) {
      if (IMPORTED.includes(entity.module)) {
        for (const sort of entity.extras) leftOut.addOf(sort, entity);
      } else if (entity.module !== 'tags') {
        leftOut.add(`the module ${quoted(entity.module)}`, quoted(entity.name));
      }
    }
    if (this.file.images > 0) leftOut.add('image files', String(this.file.images));
  }
}
