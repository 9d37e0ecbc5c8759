import { mostSecret, type Visibility } from '../../../domain/visibility.js';
import { LIMITS } from '../../../platform/limits.js';
import type { ItemChange } from '../../import-export/batch/item-change.js';
import type { KankaEntity, Privacy } from '../reading/parse-entity.js';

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

export function toVisibility({ isPrivate }: Privacy): Visibility {
  return isPrivate ? 'storyteller' : 'public';
}

/** Hides but never reveals, since the Storyteller may have hidden the record on purpose. */
export function mergeVisibility(
  change: ItemChange,
  thing: Privacy,
  before: Visibility = 'public',
): Visibility {
  if (!thing.isPrivate && before !== 'public') {
    change.warn(null, 'stays-hidden', 'Kanka shows something that is hidden here, and stays so.');
  }
  return mostSecret(before, toVisibility(thing));
}

export function checkName(change: ItemChange, what: string, name: string): void {
  if (name === '') change.fail(null, 'invalid-request', `${what} is blank.`);
  if (name.length <= LIMITS.nameLength) return;
  const detail = `${what} has ${name.length} characters, and ${LIMITS.nameLength} is the most.`;
  change.fail(null, 'too-large', detail);
}
