import { maxLength } from 'class-validator';
import { LIMITS } from '../../../platform/limits.js';
import type { ItemChange } from '../../import-export/batch/item-change.js';
import { quote } from '../../import-export/file-problems.js';
import type { KankaEntity } from '../reading/parse-entity.js';

/** One thing that an import stores and counts: a record, a link or a death. */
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

/** Cuts a label to the length that can be stored, with a warning. */
export function shorten(change: ItemChange, what: string, label: string, length: number): string {
  const characters = Array.from(label);
  if (characters.length <= length) return label;
  change.warn(null, 'limit-reached', `${what} is cut to ${length} characters: ${quote(label)}.`);
  return `${characters.slice(0, length - 1).join('')}…`;
}
