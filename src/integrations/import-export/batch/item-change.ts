import type { PlacedDeed } from '../../../domain/timeline/deed.js';
import type { DeedWrite } from '../../../domain/timeline/timeline-edit.js';

export interface Remark {
  readonly field: string | null;
  readonly severity: 'error' | 'warning';
  readonly code: string;
  readonly detail: string;
}

/** What one item of an import, such as a row, does to a draft. It stands or falls whole. */
export class Change {
  outcome: 'created' | 'updated' | 'unchanged' = 'unchanged';
  failed = false;
  /** Where to point if the timeline refuses it. */
  blamed: string | null = null;
  readonly remarks: Remark[] = [];
  readonly written: DeedWrite[] = [];
  readonly retracted: PlacedDeed[] = [];
  /** The characters that it names. */
  readonly needs: string[] = [];
  private undone = false;
  private readonly undoings: (() => void)[] = [];

  constructor(readonly item: number) {}

  /** It failed too late to be taken out of the draft. */
  get lingers(): boolean {
    return this.failed && !this.undone;
  }

  fail(field: string | null, code: string, detail: string): undefined {
    this.failed = true;
    if (this.remarks.some((said) => said.field === field && said.detail === detail)) return;
    this.remarks.push({ field, severity: 'error', code, detail });
  }

  warn(field: string | null, code: string, detail: string): void {
    this.remarks.push({ field, severity: 'warning', code, detail });
  }

  /** Counts a difference, unless the item is counted as new already. */
  update(): void {
    if (this.outcome === 'unchanged') this.outcome = 'updated';
  }

  onUndo(undoing: () => void): void {
    this.undoings.push(undoing);
  }

  set<Key, Value>(map: Map<Key, Value>, key: Key, value: Value): void {
    const before = map.get(key);
    map.set(key, value);
    this.onUndo(() => (before === undefined ? map.delete(key) : map.set(key, before)));
  }

  /** Only sound for the latest change, since later ones may build on it. */
  undo(): void {
    this.undone = true;
    for (const undoing of this.undoings.splice(0).reverse()) undoing();
  }
}
