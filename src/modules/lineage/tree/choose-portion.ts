import { LIMITS } from '../../../platform/limits.js';

/** How many of those above a person who is asked for are shown with them. */
const GENERATIONS_ABOVE = 2;

export interface Branch {
  readonly id: string;
  /** The nearest person above who is shown. */
  readonly parentId: string | null;
  readonly depth: number;
  /** How many people are beneath, shown or not. */
  readonly size: number;
  /** How many of those are neither shown nor beneath another who is shown. */
  readonly folded: number;
  /** Someone directly beneath who is not shown. */
  readonly nextId: string | null;
}

interface Node {
  readonly id: string;
  readonly parent: Node | undefined;
  readonly depth: number;
  readonly children: Node[];
  size: number;
}

/**
 * Chooses the part of a tree to show: the root's portion, and one for each of `wanted`. `links` must
 * name each parent before its children, as the result does. Nothing recurses, since a chain can be long.
 */
export function choosePortion(
  rootId: string,
  links: readonly Readonly<{ near: string; far: string }>[],
  wanted: readonly string[],
): Branch[] {
  const nodes = toNodes(rootId, links);
  const shown = new Set<Node>();
  for (const id of [rootId, ...wanted]) {
    const node = nodes.get(id);
    if (node) for (const one of portionFrom(node)) shown.add(one);
  }

  const shownAbove = new Map<Node | undefined, Node | undefined>();
  const folded = new Map<Node | undefined, number>();
  for (const node of nodes.values()) {
    const { parent } = node;
    const above = parent && shown.has(parent) ? parent : shownAbove.get(parent);
    shownAbove.set(node, above);
    if (!shown.has(node)) folded.set(above, (folded.get(above) ?? 0) + 1);
  }
  return [...nodes.values()]
    .filter((node) => shown.has(node))
    .map((node) => ({
      id: node.id,
      parentId: shownAbove.get(node)?.id ?? null,
      depth: node.depth,
      size: node.size,
      folded: folded.get(node) ?? 0,
      nextId: nextToShow(node.children, shown)?.id ?? null,
    }));
}

/** Goes on after the last child who is shown, and only then returns to any who were passed over. */
function nextToShow(children: readonly Node[], shown: ReadonlySet<Node>): Node | undefined {
  const last = children.findLastIndex((child) => shown.has(child));
  return children[last + 1] ?? children.find((child) => !shown.has(child));
}

function toNodes(
  rootId: string,
  links: readonly Readonly<{ near: string; far: string }>[],
): Map<string, Node> {
  const nodes = new Map<string, Node>();
  const add = (id: string, parent?: Node): void => {
    const node = { id, parent, depth: parent ? parent.depth + 1 : 0, children: [], size: 0 };
    nodes.set(id, node);
    parent?.children.push(node);
  };
  add(rootId);
  for (const { near, far } of links) add(far, nodes.get(near));
  for (const { parent, size } of [...nodes.values()].reverse()) if (parent) parent.size += size + 1;
  return nodes;
}

/** The person, their next siblings, as many of the nearest beneath those as fit, and a few above. */
function portionFrom(first: Node): Node[] {
  const { siblingsInPortion, peopleInPortion, generationsInPortion } = LIMITS;
  const siblings = first.parent?.children ?? [first];
  const index = siblings.indexOf(first);
  const portion = siblings.slice(index, index + siblingsInPortion);
  for (const node of portion) {
    const children = node.children.slice(0, siblingsInPortion);
    const isNear = node.depth + 1 < first.depth + generationsInPortion;
    if (isNear && portion.length + children.length <= peopleInPortion) portion.push(...children);
  }
  let above = first.parent;
  for (let count = 0; above && count < GENERATIONS_ABOVE; count++, above = above.parent)
    portion.push(above);
  return portion;
}
