import { maxLength } from 'class-validator';
import { LIMITS } from '../../../platform/limits.js';
import type { ItemChange } from '../../import-export/batch/item-change.js';
import type { KankaEntity } from '../reading/parse-entity.js';

/** One thing that an import stores and counts: a character, a place, a link or an entry. */
export interface KankaItem {
  /** Unique among the items of an import. */
  readonly key: string;
  /** The entity that the item's problems are reported against. */
  readonly source: KankaEntity;
  /** Set for what goes into a chronicle. */
  readonly isPrivate?: boolean;
  write(change: ItemChange): void;
}

export function checkName(change: ItemChange, what: string, name: string): void {
  if (name === '') change.fail(null, 'invalid-request', `${what} is blank.`);
  if (maxLength(name, LIMITS.nameLength)) return;
  const detail = `${what} has ${Array.from(name).length} characters, and ${LIMITS.nameLength} is the most.`;
  change.fail(null, 'too-large', detail);
}
