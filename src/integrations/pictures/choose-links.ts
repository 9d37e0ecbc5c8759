import type { Link } from '../../modules/lineage/link.js';
import type { Person, Picture, PictureLink } from './picture.js';

/** Limits links beyond the first to each person: more would be unreadable, and slow to lay out. */
const MAX_CROSS_LINKS = 30;

/** Chooses the links to draw. Of several links between the same two people, only the earliest. */
export function chooseLinks(
  people: readonly Person[],
  byNear: ReadonlyMap<string, readonly Link[]>,
  maxDepth = Infinity,
): Pick<Picture, 'links' | 'omittedLinks'> {
  const indexes = new Map(people.map(({ id }, index) => [id, index]));
  const all = people.flatMap(({ id, depth }, near) => {
    const byFar = new Map<number, PictureLink>();
    for (const link of depth < maxDepth ? (byNear.get(id) ?? []) : []) {
      const far = indexes.get(link.far);
      if (far !== undefined && !byFar.has(far)) byFar.set(far, { near, far, date: link.date });
    }
    return [...byFar.values()];
  });

  const reached = new Set([0]);
  const links: PictureLink[] = [];
  let crossLinks = 0;
  for (const link of all) {
    if (!reached.has(link.far) || crossLinks++ < MAX_CROSS_LINKS) links.push(link);
    reached.add(link.far);
  }
  return { links, omittedLinks: all.length - links.length };
}
