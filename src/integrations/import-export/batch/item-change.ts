import type { PlacedDeed } from '../../../domain/timeline/deed.js';
import type { DeedWrite } from '../../../domain/timeline/timeline-edit.js';

export interface ItemProblem {
  readonly field: string | null;
  readonly severity: 'error' | 'warning';
  readonly code: string;
  readonly detail: string;
}

/** What one item of an import, such as a row, does to a draft. It stands or falls whole. */
export class ItemChange {
  outcome: 'created' | 'updated' | 'unchanged' = 'unchanged';
  failed = false;
  /** Where to point if the timeline refuses it. */
  conflictField: string | null = null;
  readonly problems: ItemProblem[] = [];
  readonly written: DeedWrite[] = [];
  readonly retracted: PlacedDeed[] = [];
  /** The characters that it names. */
  readonly neededCharacters: string[] = [];
  private undone = false;
  private readonly undoSteps: (() => void)[] = [];

  constructor(readonly item: number) {}

  /** It failed too late to be taken out of the draft. */
  get needsNewDraft(): boolean {
    return this.failed && !this.undone;
  }

  fail(field: string | null, code: string, detail: string): undefined {
    this.failed = true;
    if (this.problems.some((other) => other.field === field && other.detail === detail)) return;
    this.problems.push({ field, severity: 'error', code, detail });
  }

  warn(field: string | null, code: string, detail: string): void {
    this.problems.push({ field, severity: 'warning', code, detail });
  }

  /** Counts a difference, unless the item is counted as new already. */
  markUpdated(): void {
    if (this.outcome === 'unchanged') this.outcome = 'updated';
  }

  onUndo(step: () => void): void {
    this.undoSteps.push(step);
  }

  set<Key, Value>(map: Map<Key, Value>, key: Key, value: Value): void {
    const before = map.get(key);
    map.set(key, value);
    this.onUndo(() => (before === undefined ? map.delete(key) : map.set(key, before)));
  }

  /** Only sound for the latest change, since later ones may build on it. */
  undo(): void {
    this.undone = true;
    for (const step of this.undoSteps.splice(0).reverse()) step();
  }
}
