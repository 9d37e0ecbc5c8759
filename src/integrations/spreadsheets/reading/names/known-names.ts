import { nameKey } from '../../../import-export/batch/name-index.js';
import type { CellKind } from '../../cell-kinds.js';
import { tidySpaces } from '../cell-text.js';

export type NameKind = 'character' | 'place' | 'group' | 'tag';

export interface KnownName {
  readonly kind: NameKind;
  readonly name: string;
}

/** Whether the campaign or the file has this name, alias or slug. */
export type IsKnown = (kind: NameKind, name: string) => boolean;

const NAME_KINDS: Partial<Record<CellKind, NameKind>> = {
  name: 'character',
  character: 'character',
  characters: 'character',
  aliases: 'character',
  place: 'place',
  group: 'group',
  groups: 'group',
  tags: 'tag',
};

/** The names that settle how a cell is read, if it could be one name or several, or markup. */
export class KnownNames {
  private readonly keys = new Set<string>();

  readonly has: IsKnown = (kind, name) => this.keys.has(toKey({ kind, name }));

  add(known: KnownName): void {
    this.keys.add(toKey(known));
  }

  /** Adds the names in a parsed cell, if it is of a kind that holds any. */
  addCell(holds: CellKind, value: unknown): void {
    const kind = NAME_KINDS[holds];
    if (!kind) return;
    for (const name of [value].flat()) if (typeof name === 'string') this.add({ kind, name });
  }
}

function toKey({ kind, name }: KnownName): string {
  return `${kind} ${nameKey(tidySpaces(name))}`;
}
