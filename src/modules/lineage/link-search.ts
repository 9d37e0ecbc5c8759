import { compareText } from '../../domain/rules/words.js';
import type { Link } from './links.sql.js';

export interface Reached {
  readonly id: string;
  readonly depth: number;
  /** The earliest link that reaches it at that depth. */
  readonly link: Link;
  /** Everyone who links to it. */
  readonly via: Set<string>;
}

/** Links by their near end, earliest first. */
export function indexed(links: readonly Link[]): Map<string, Link[]> {
  const byNear = new Map<string, Link[]>();
  for (const link of links.toSorted(
    (a, b) => compareText(a.rank, b.rank) || compareText(a.far, b.far),
  )) {
    const own = byNear.get(link.near) ?? [];
    byNear.set(link.near, own);
    own.push(link);
  }
  return byNear;
}

/** Everyone who can be reached from the root, each once at their least depth. Circles are fine. */
export function descend(
  root: string,
  links: ReadonlyMap<string, readonly Link[]>,
  maxDepth = Infinity,
): Reached[] {
  const reached = new Map<string, Reached>();
  const queue = [{ id: root, depth: 0 }];
  for (const { id, depth } of queue) {
    for (const link of depth < maxDepth ? (links.get(id) ?? []) : []) {
      if (link.far === root) continue;
      const entry = reached.get(link.far) ?? {
        id: link.far,
        depth: depth + 1,
        link,
        via: new Set(),
      };
      if (!reached.has(entry.id)) queue.push(entry);
      reached.set(entry.id, entry);
      entry.via.add(id);
    }
  }
  return [...reached.values()];
}
