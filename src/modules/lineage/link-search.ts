import { groupToMap } from '../../domain/objects.js';
import { compareText } from '../../domain/text/compare-text.js';
import { reverseLink, type Link, type PathLink } from './link.js';

export interface Relative {
  readonly id: string;
  readonly depth: number;
  /** The earliest link that reaches the character at `depth`. */
  readonly link: Link;
  /** Everyone who links to the character. */
  readonly via: Set<string>;
}

/** Groups links by their near end, earliest first within each group. */
export function groupByNear(links: readonly Link[]): Map<string, Link[]> {
  const sorted = links.toSorted((a, b) => compareText(a.rank, b.rank) || compareText(a.far, b.far));
  return groupToMap(sorted, ({ near }) => near);
}

/** Breadth-first search: everyone reachable from the root, once each, even if links form cycles. */
export function findReachable(
  root: string,
  linksByNear: ReadonlyMap<string, readonly Link[]>,
  maxDepth = Infinity,
): Relative[] {
  const reached = new Map<string, Relative>();
  const queue = [{ id: root, depth: 0 }];
  for (const { id, depth } of queue) {
    for (const link of depth < maxDepth ? (linksByNear.get(id) ?? []) : []) {
      const { far } = link;
      if (far === root) continue;
      const entry = reached.get(far) ?? { id: far, depth: depth + 1, link, via: new Set() };
      if (!reached.has(far)) queue.push(entry);
      reached.set(far, entry);
      entry.via.add(id);
    }
  }
  return [...reached.values()];
}

/** The half of a bidirectional search that starts at one end of the path. */
interface SearchSide {
  /** The link that first reached each character; null for the character at this end. */
  readonly reachedBy: Map<string, PathLink | null>;
  frontier: string[];
}

/** Searches from both ends, always expanding the smaller frontier, to load few links. */
export async function findShortestPath(
  from: string,
  to: string,
  loadLinks: (characterIds: readonly string[]) => Promise<PathLink[]>,
): Promise<PathLink[] | null> {
  const start: SearchSide = { reachedBy: new Map([[from, null]]), frontier: [from] };
  const end: SearchSide = { reachedBy: new Map([[to, null]]), frontier: [to] };
  let meeting = from === to ? from : undefined;
  while (meeting === undefined) {
    const [side, other] =
      start.frontier.length <= end.frontier.length ? [start, end] : [end, start];
    if (side.frontier.length === 0) return null;
    const links = await loadLinks(side.frontier);
    side.frontier = [];
    for (const link of links) {
      if (side.reachedBy.has(link.far)) continue;
      side.reachedBy.set(link.far, link);
      side.frontier.push(link.far);
    }
    meeting = side.frontier.find((id) => other.reachedBy.has(id));
  }
  return [...traceBack(start, meeting).reverse(), ...traceBack(end, meeting).map(reverseLink)];
}

/** The links that led the search to `id`, last first. */
function traceBack({ reachedBy }: SearchSide, id: string): PathLink[] {
  const links: PathLink[] = [];
  for (let link = reachedBy.get(id); link; link = reachedBy.get(link.near)) links.push(link);
  return links;
}
