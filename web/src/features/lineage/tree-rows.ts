import type { Schemas } from '../../api/types';

export type Branch = Schemas['LineageBranch'];

/** A line of the list, or a box of the graph. */
export interface TreeRow {
  key: string;
  /** A `more` row stands for those beneath `branch` who are folded. */
  type: 'person' | 'more';
  branch: Branch;
  parent: TreeRow | undefined;
  /** How many rows stand above it, back to the root. */
  level: number;
  /** How many generations are folded between it and its parent. */
  skipped: number;
  /** Whether anyone is shown beneath it. */
  isOpen: boolean;
}

/** Puts branches in reading order, without those beneath the `closed` ones. */
export function toRows(branches: readonly Branch[], closed: ReadonlySet<string>): TreeRow[] {
  const byParent = new Map<string | null, Branch[]>();
  for (const branch of branches)
    byParent.set(branch.parentId, [...(byParent.get(branch.parentId) ?? []), branch]);

  const toRow = (branch: Branch, parent?: TreeRow): TreeRow => {
    const key = branch.life.character.id;
    const level = parent ? parent.level + 1 : 0;
    const skipped = parent ? branch.depth - parent.branch.depth - 1 : 0;
    const isOpen = byParent.has(key) && !closed.has(key);
    return { key, type: 'person', branch, parent, level, skipped, isOpen };
  };

  const rows: TreeRow[] = [];
  const waiting = (byParent.get(null) ?? []).map((root) => toRow(root));
  for (let row = waiting.pop(); row; row = waiting.pop()) {
    rows.push(row);
    if (!row.isOpen) continue;
    const { key, branch, level } = row;
    if (branch.folded > 0) {
      const more = { key: `more ${key}`, type: 'more', skipped: 0, isOpen: false } as const;
      waiting.push({ ...more, branch, parent: row, level: level + 1 });
    }
    for (const child of byParent.get(key)?.toReversed() ?? []) waiting.push(toRow(child, row));
  }
  return rows;
}
