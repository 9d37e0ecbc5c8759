import { checkPeriod } from '../../../core/records/period.js';
import { getOrAdd } from '../../../domain/objects.js';
import {
  checkSides,
  isSameRelationship,
  toPairKey,
} from '../../../modules/relationships/relationship-rules.js';
import type { RelationshipRecord } from '../../../modules/relationships/relationship.record.js';
import { LIMITS } from '../../../platform/limits.js';
import { quote } from '../file-problems.js';
import type { ItemChange } from './item-change.js';

/** The relationships that an import creates or changes. */
export class RelationshipBatch {
  /** The new and changed relationships, by id. */
  readonly changed = new Map<string, RelationshipRecord>();
  /** The ids of the relationships that have or had each `indexKey`. */
  private readonly index = new Map<string, Set<string>>();

  constructor(readonly stored: ReadonlyMap<string, RelationshipRecord>) {
    for (const record of stored.values()) this.addToIndex(record);
  }

  get(id: string): RelationshipRecord | undefined {
    return this.changed.get(id) ?? this.stored.get(id);
  }

  /** Finds another relationship that says the same, from either side. */
  findSame(record: RelationshipRecord): RelationshipRecord | undefined {
    return this.listSame(record)[0];
  }

  listSame(record: RelationshipRecord): RelationshipRecord[] {
    return [...(this.index.get(indexKey(record)) ?? [])]
      .flatMap((id) => (id === record.id ? [] : (this.get(id) ?? [])))
      .filter((other) => isSameRelationship(record, other));
  }

  /** Adds or replaces a relationship, and fails the item if a request would be refused. */
  put(change: ItemChange, record: RelationshipRecord): void {
    change.check('other', checkSides(record));
    change.check('to', checkPeriod(record));
    for (const field of ['type', 'inverseType'] as const) {
      const detail = `A relationship's type may have at most ${LIMITS.relationshipTypeLength} characters.`;
      if ([...(record[field] ?? '')].length > LIMITS.relationshipTypeLength) {
        change.fail(field, 'invalid-value', detail);
      }
    }
    const before = this.get(record.id);
    // A merge can leave two that are the same, and each can still be edited.
    const same = before && isSameRelationship(before, record) ? undefined : this.findSame(record);
    if (same) {
      const detail = `Another relationship says this already, as ${quote(same.type)}. Change that one, or give this one other dates.`;
      change.fail('type', 'already-related', detail);
    }
    if (change.failed) return;
    change.set(this.changed, record.id, record);
    this.addToIndex(record);
  }

  private addToIndex(record: RelationshipRecord): void {
    getOrAdd(this.index, indexKey(record), new Set()).add(record.id);
  }
}

function indexKey(record: RelationshipRecord): string {
  return [toPairKey(record), record.from?.value, record.to?.value].join(' ');
}
