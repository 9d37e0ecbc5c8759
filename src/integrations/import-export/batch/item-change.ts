import { isDeepStrictEqual } from 'node:util';
import type { ImportProblem } from '../../../core/api/problems/import-problem.dto.js';
import type { Violation } from '../../../core/records/violation.js';
import type { PlacedDeed } from '../../../domain/timeline/deed.js';
import type { DeedWrite } from '../../../domain/timeline/timeline-edit.js';
import { LIMITS } from '../../../platform/limits.js';

export type ItemProblem = Omit<ImportProblem, 'row' | 'column'> & { field: string | null };

/** What one item of an import, such as a row, does to a draft. Accepted or refused as a whole. */
export class ItemChange {
  outcome: 'created' | 'updated' | 'unchanged' = 'unchanged';
  failed = false;
  undone = false;
  /** How many stored values stay although the item is blank or vaguer there. */
  keptValues = 0;
  /** The field to report if the timeline refuses the item. */
  conflictField: string | null = null;
  readonly problems: ItemProblem[] = [];
  readonly written: DeedWrite[] = [];
  /** The amendments that change only annotations, and so are not judged. */
  readonly annotated: DeedWrite[] = [];
  readonly retracted: PlacedDeed[] = [];
  /** The ids of the characters that the item names. */
  readonly neededCharacters: string[] = [];
  private readonly assignments: { map: object; value: unknown }[] = [];
  private readonly undoSteps: (() => void)[] = [];

  constructor(readonly item: number) {}

  fail(field: string | null, code: string, detail: string): undefined {
    this.failed = true;
    if (this.problems.some((other) => other.field === field && other.detail === detail)) return;
    this.problems.push({ field, severity: 'error', code, detail });
  }

  check(field: string, violation: Violation | undefined): void {
    if (violation) this.fail(field, violation.code, violation.detail);
  }

  /** `what` follows the count in the message. */
  checkLength(field: string | null, { length }: readonly unknown[], what: string): void {
    const detail = `That makes ${length} ${what}, and ${LIMITS.listLength} is the most.`;
    if (length > LIMITS.listLength) this.fail(field, 'too-large', detail);
  }

  warn(field: string | null, code: string, detail: string): void {
    this.problems.push({ field, severity: 'warning', code, detail });
  }

  /** An item that counts as created stays so. */
  markUpdated(): void {
    if (this.outcome === 'unchanged') this.outcome = 'updated';
  }

  /** Counts the item as created or updated. Gives false if nothing changed. */
  track<Thing>(before: Thing | undefined, after: Thing): boolean {
    if (before === undefined) this.outcome = 'created';
    else if (isDeepStrictEqual(before, after)) return false;
    this.markUpdated();
    return true;
  }

  onUndo(step: () => void): void {
    this.undoSteps.push(step);
  }

  /** Sets a map's entry so that `undo` restores it. */
  set<Key, Value>(map: Map<Key, Value>, key: Key, value: Value): void {
    const before = map.get(key);
    map.set(key, value);
    this.assignments.push({ map, value });
    this.onUndo(() => (before === undefined ? map.delete(key) : map.set(key, before)));
  }

  /** The values that `set` has put in the map, in order. */
  valuesSetIn<Value>(map: ReadonlyMap<string, Value>): Value[] {
    return this.assignments.filter((one) => one.map === map).map(({ value }) => value as Value);
  }

  /** Safe only for the latest change, since later changes may depend on this change. */
  undo(): void {
    this.undone = true;
    for (const step of this.undoSteps.splice(0).reverse()) step();
  }
}
